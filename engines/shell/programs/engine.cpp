// pyassay-NAME: a built-in engine behind python's command line. It is compiled once for each.
#include "embedded/worker.hpp"
#include "shell/shell.hpp"
#include PYASSAY_EXECUTOR_HEADER

int main(int argument_count, char** arguments) {
  using namespace pyassay;
  if (embedded::is_worker_command(argument_count, arguments)) {
    embedded::serve_worker(argument_count, arguments, PYASSAY_ENGINE::make_executor());
  }
  shell::run(argument_count, arguments, PYASSAY_ENGINE::make_executor());
}
