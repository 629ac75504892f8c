// pyassay-tree: the tree-walking engine behind python's command line.
#include "embedded/worker.hpp"
#include "shell/shell.hpp"
#include "tree/executor.hpp"

int main(int argument_count, char** arguments) {
  using namespace pyassay;
  if (embedded::is_worker_command(argument_count, arguments)) {
    embedded::serve_worker(argument_count, arguments, tree::make_executor());
  }
  shell::run(argument_count, arguments, tree::make_executor());
}
