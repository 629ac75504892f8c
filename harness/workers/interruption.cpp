// Ctrl-C, SIGTERM and a hang-up as a request to stop.
#include "workers/interruption.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>

namespace pyassay::workers {
namespace {

std::atomic<int> caught_signal = 0;
std::array<int, 2> alarm_pipe{-1, -1};

void on_signal(int number) {
  if (caught_signal.exchange(number) != 0) _exit(interrupted_status());
  // Closing the writing end wakes every thread that polls the other.
  close(alarm_pipe[1]);
}

}  // namespace

void catch_interruptions() {
  if (alarm_pipe[0] >= 0 || pipe2(alarm_pipe.data(), O_CLOEXEC) != 0) return;
  struct sigaction action = {};
  action.sa_handler = on_signal;
  action.sa_flags = SA_RESTART;
  for (const int number : {SIGINT, SIGTERM}) sigaction(number, &action, nullptr);
  // Under nohup a hang-up stays ignored.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
}

bool interrupted() { return caught_signal != 0; }

int interrupted_status() { return 128 + caught_signal; }

int interruption_descriptor() { return alarm_pipe[0]; }

}  // namespace pyassay::workers
