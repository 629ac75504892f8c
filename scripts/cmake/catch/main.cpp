// The entry point of every test program.
#define CATCH_CONFIG_RUNNER
#include "testing.hpp"

int main(int argc, char** argv) { return Catch::Session().run(argc, argv); }
