// pyassay-NAME: a built-in engine behind python's command line. It is compiled once for each.
#include "embedded/worker.hpp"
#include "shell/shell.hpp"
#include PYASSAY_EXECUTOR_HEADER

// An engine that has a listing.hpp offers `show registers`.
#if __has_include(PYASSAY_LISTING_HEADER)
#include PYASSAY_LISTING_HEADER
constexpr pyassay::embedded::RegisterLister list_registers =
    pyassay::PYASSAY_ENGINE::list_registers;
#else
constexpr pyassay::embedded::RegisterLister list_registers = nullptr;
#endif

int main(int argument_count, char** arguments) {
  using namespace pyassay;
  if (embedded::is_worker_command(argument_count, arguments)) {
    embedded::serve_worker(argument_count, arguments, PYASSAY_ENGINE::make_executor(),
                           list_registers);
  }
  shell::run(argument_count, arguments, PYASSAY_ENGINE::make_executor());
}
