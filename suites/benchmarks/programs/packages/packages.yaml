# Programs that spend their time in other people's packages, which scripts/real-packages installs.
suite: packages
benchmarks:
  - {name: algebra, programs: {algebra: algebra.py}}
  - {name: check_names, programs: {check_names: check_names.py}}
  - {name: check_style, programs: {check_style: check_style.py}}
  - {name: graphs, programs: {graphs: graphs.py}}
  - {name: highlight, programs: {highlight: highlight.py}}
  - {name: load_yaml, programs: {load_yaml: load_yaml.py}}
  - {name: parse_json, programs: {parse_json: parse_json.py}}
  - {name: render_templates, programs: {render_templates: render_templates.py}}
  - {name: render_text, programs: {render_text: render_text.py}}
