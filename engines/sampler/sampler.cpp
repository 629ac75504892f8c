// Everything here is safe in a signal handler, and uses nothing of the C++ library at run time.
#include "sampler/sampler.hpp"

#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <bit>
#include <cerrno>
#include <csetjmp>
#include <csignal>
#include <ctime>

namespace pyassay::sampler {
namespace {

// Of a deeper stack, the innermost frames are kept.
constexpr std::size_t most_frames = 400;
constexpr std::size_t most_nodes = 1 << 19;
constexpr std::size_t index_size = 2 * most_nodes;
constexpr std::int64_t billion = 1'000'000'000;
constexpr std::uint32_t pinned_references = 1U << 20;

struct Tree {
  std::array<Node, most_nodes> nodes;
  // A hash table of one more than each node's index. Most stacks need only the first, small one,
  // which saves touching a new page for every node.
  std::array<std::int32_t, 1 << 12> recent;
  std::array<std::int32_t, index_size> index;
  std::size_t size;
};

using SignalAction = struct sigaction;

struct Session {
  Walker walker;
  Tree* tree;
  timer_t timer;
  pid_t process;
  pid_t thread;
  bool running_only;
  std::int64_t mean_interval;
  // Of the wait for this sample: its length, and the thread's processor time at its start.
  std::int64_t interval;
  std::int64_t processor_time;
  std::uint64_t random;
  SignalAction earlier_fault_action;
  sigjmp_buf escape;
  std::array<Place, most_frames> places;
};

Session session;
volatile std::sig_atomic_t is_sampling = 0;
volatile std::sig_atomic_t is_walking = 0;
volatile std::sig_atomic_t current_mark = 0;

// Programs keep SIGALRM and SIGPROF for themselves, and the engines' faulthandler has SIGRTMAX.
int timer_signal() { return SIGRTMAX - 3; }
pid_t this_thread() { return static_cast<pid_t>(syscall(SYS_gettid)); }

std::int64_t read_processor_time() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * billion + now.tv_nsec;
}

// A fixed period could fall in step with the loop. The wait starts after the handler's own work.
void schedule() {
  session.random = session.random * 6364136223846793005U + 1442695040888963407U;
  session.interval = session.mean_interval / 2 +
                     static_cast<std::int64_t>(session.random >> 33) % session.mean_interval;
  if (session.running_only) session.processor_time = read_processor_time();
  const itimerspec wait{{}, {session.interval / billion, session.interval % billion}};
  timer_settime(session.timer, 0, &wait, nullptr);
}

// -1 if the tree is full.
std::int32_t child_of(std::int32_t parent, Place place) {
  Tree& tree = *session.tree;
  const std::uint64_t key = std::bit_cast<std::uintptr_t>(place.code) ^
                            std::uint64_t{static_cast<std::uint32_t>(parent)} << 40 ^
                            std::uint64_t{static_cast<std::uint32_t>(place.offset)} << 20;
  const std::uint64_t hash = key * 0x9e3779b97f4a7c15U >> 40;
  std::int32_t* slot = &tree.recent[hash % tree.recent.size()];
  for (std::size_t next = hash; *slot != 0; slot = &tree.index[next++ % index_size]) {
    const Node& node = tree.nodes[*slot - 1];
    if (node.parent == parent && node.place.code == place.code &&
        node.place.offset == place.offset) {
      return *slot - 1;
    }
  }
  if (tree.size == most_nodes) return -1;
  tree.nodes[tree.size] = {parent, 0, place};
  *slot = static_cast<std::int32_t>(++tree.size);
  return *slot - 1;
}

void record(std::size_t depth) {
  std::int32_t node = -1;
  while (depth > 0) {
    node = child_of(node, session.places[--depth]);
    if (node < 0) return;
  }
  node = child_of(node, {nullptr, current_mark});
  if (node >= 0) ++session.tree->nodes[node].samples;
}

void take_sample() {
  // NOLINTNEXTLINE(cert-err52-cpp): no frame in between has a destructor.
  if (sigsetjmp(session.escape, 0) == 0) {
    is_walking = 1;
    const std::size_t depth = session.walker(session.places);
    is_walking = 0;
    if (depth > 0) record(depth);
  }
  is_walking = 0;
}

void on_timer(int /*number*/) {
  if (is_sampling == 0) return;
  const int saved = errno;
  if (!session.running_only ||
      read_processor_time() - session.processor_time > session.interval / 2) {
    take_sample();
  }
  schedule();
  errno = saved;
}

void on_fault(int number) {
  // NOLINTNEXTLINE(cert-err52-cpp)
  if (is_walking != 0 && this_thread() == session.thread) siglongjmp(session.escape, 1);
  // The fault is the program's own.
  sigaction(number, &session.earlier_fault_action, nullptr);
  raise(number);
}

void handle(int number, void (*handler)(int), int flags, SignalAction* earlier) {
  SignalAction action{};
  action.sa_handler = handler;
  action.sa_flags = flags;
  sigaction(number, &action, earlier);
}

}  // namespace

bool start(Walker walker, double mean_interval_seconds, bool running_only) {
  stop();
  if (session.tree != nullptr) munmap(session.tree, sizeof(Tree));
  void* const memory = mmap(nullptr, sizeof(Tree), PROT_READ | PROT_WRITE,
                            MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  session.tree = memory == MAP_FAILED ? nullptr : static_cast<Tree*>(memory);
  session.walker = walker;
  session.running_only = running_only;
  session.mean_interval = static_cast<std::int64_t>(mean_interval_seconds * billion) + 1;
  session.process = getpid();
  session.thread = this_thread();
  session.random = read_processor_time();
  // Timers of processor time fire only on the kernel's tick, a few hundred times a second.
  sigevent event{};
  event.sigev_notify = SIGEV_THREAD_ID;
  event.sigev_signo = timer_signal();
  event._sigev_un._tid = session.thread;
  if (session.tree == nullptr || timer_create(CLOCK_MONOTONIC, &event, &session.timer) != 0) {
    return false;
  }
  handle(SIGSEGV, &on_fault, SA_NODEFER | SA_ONSTACK, &session.earlier_fault_action);
  handle(timer_signal(), &on_timer, SA_RESTART, nullptr);
  is_sampling = 1;
  schedule();
  return true;
}

std::span<const Node> stop() {
  if (is_sampling != 0) {
    is_sampling = 0;
    // A forked child has no timer, or one of its own under that name.
    if (getpid() == session.process) timer_delete(session.timer);
    sigaction(SIGSEGV, &session.earlier_fault_action, nullptr);
  }
  if (session.tree == nullptr) return {};
  return {session.tree->nodes.data(), session.tree->size};
}

void mark(std::int32_t label) { current_mark = label; }

void pin(std::uint32_t& references) {
  // With none, the object is being freed.
  if (references > 0 && references < pinned_references / 2) references += pinned_references;
}

bool is_pinned(std::uint32_t references) { return references >= pinned_references / 2; }

}  // namespace pyassay::sampler
