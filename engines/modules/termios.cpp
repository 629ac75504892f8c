// termios: the settings of a terminal. https://docs.python.org/3.12/library/termios.html
#include <sys/ioctl.h>
#include <termios.h>

#include "modules/constants.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::modules {
namespace {

constexpr ExceptionClass<"termios.error"> error;

Status check_terminal(Thread& thread, int outcome) {
  if (outcome != -1) return {};
  const int number = errno;
  const Value raised = TRY(call(thread, *error, make_int(number), make_str(std::strerror(number))));
  return thread.raise(as_ref<BaseException>(raised));
}

Result<Value> get_settings(Thread& thread, Descriptor terminal) {
  termios settings = {};
  TRY(check_terminal(thread, tcgetattr(terminal, &settings)));
  std::vector<Value> characters;
  for (int i = 0; i < NCCS; ++i) {
    const bool is_number = (settings.c_lflag & ICANON) == 0 && (i == VMIN || i == VTIME);
    const auto character = static_cast<char>(settings.c_cc[i]);
    characters.push_back(is_number ? make_int(settings.c_cc[i])
                                   : Value(make_bytes({&character, 1})));
  }
  const std::vector<Value> fields{
      make_int(settings.c_iflag),       make_int(settings.c_oflag),
      make_int(settings.c_cflag),       make_int(settings.c_lflag),
      make_int(cfgetispeed(&settings)), make_int(cfgetospeed(&settings)),
      make_list(Views(characters))};
  return make_list(Views(fields));
}

// A copy, which no __index__ method can shorten; null unless `given` is a list of this size.
Ref<List> copy_of_list(View given, int64_t size) {
  const List* list = try_as<List>(given);
  return list != nullptr && list->size() == size ? make_list(Views(*list)) : nullptr;
}

Result<cc_t> to_control_character(Thread& thread, View given) {
  if (is<Bytes>(given) && as<Bytes>(given).size() == 1) return as<Bytes>(given)[0];
  if (is_int(given)) return static_cast<cc_t>(TRY(to_int64(thread, given)));
  return thread.raise(TypeError,
                      "tcsetattr: elements of attributes must be characters or integers");
}

Status set_settings(Thread& thread, Descriptor terminal, int when, View given) {
  const Ref<List> fields = copy_of_list(given, 7);
  if (!fields) return thread.raise(TypeError, "tcsetattr, arg 3: must be 7 element list");
  termios settings = {};
  TRY(check_terminal(thread, tcgetattr(terminal, &settings)));
  speed_t input_speed = 0;
  speed_t output_speed = 0;
  int64_t next = 0;
  for (unsigned* const target : {&settings.c_iflag, &settings.c_oflag, &settings.c_cflag,
                                 &settings.c_lflag, &input_speed, &output_speed}) {
    *target = static_cast<unsigned>(TRY(to_int64(thread, (*fields)[next++])));
  }
  const Ref<List> characters = copy_of_list((*fields)[next], NCCS);
  if (!characters) {
    return thread.raise(TypeError, "tcsetattr: attributes[6] must be {} element list", NCCS);
  }
  for (int i = 0; i < NCCS; ++i)
    settings.c_cc[i] = TRY(to_control_character(thread, (*characters)[i]));
  TRY(check_terminal(thread, cfsetispeed(&settings, input_speed)));
  TRY(check_terminal(thread, cfsetospeed(&settings, output_speed)));
  return check_terminal(thread, tcsetattr(terminal, when, &settings));
}

Result<Value> get_window_size(Thread& thread, Descriptor terminal) {
  winsize size = {};
  TRY(check_terminal(thread, ioctl(terminal, TIOCGWINSZ, &size)));
  return make_tuple({make_int(size.ws_row), make_int(size.ws_col)});
}

Status set_window_size(Thread& thread, Descriptor terminal, View given) {
  if (!is_sequence(given) || TRY(length(thread, given)) != 2) {
    return thread.raise(TypeError, "tcsetwinsize, arg 2: must be a two-item sequence");
  }
  const int64_t rows = TRY(to_int64(thread, TRY(get_item(thread, given, make_int(0)))));
  const int64_t columns = TRY(to_int64(thread, TRY(get_item(thread, given, make_int(1)))));
  winsize size = {};
  TRY(check_terminal(thread, ioctl(terminal, TIOCGWINSZ, &size)));
  size.ws_row = static_cast<uint16_t>(rows);
  size.ws_col = static_cast<uint16_t>(columns);
  if (size.ws_row != rows || size.ws_col != columns) {
    return thread.raise(OverflowError, "winsize value(s) out of range.");
  }
  return check_terminal(thread, ioctl(terminal, TIOCSWINSZ, &size));
}

Status drain(Thread& thread, Descriptor terminal) {
  return check_terminal(thread, tcdrain(terminal));
}

template <auto command>
Status send(Thread& thread, Descriptor terminal, int argument) {
  return check_terminal(thread, command(terminal, argument));
}

const Member functions[] = {
    function<&get_settings>("tcgetattr(fd, /)", "[iflag, oflag, cflag, lflag, ispeed, ospeed, cc]"),
    function<&set_settings>("tcsetattr(fd, when, attributes, /)",
                            "Apply what tcgetattr() returns."),
    function<&get_window_size>("tcgetwinsize(fd, /)", "The rows and columns of the terminal."),
    function<&set_window_size>("tcsetwinsize(fd, winsize, /)", "Set the rows and columns."),
    function<&drain>("tcdrain(fd, /)", "Wait until the output has been sent."),
    function<&send<&tcflush>>("tcflush(fd, queue, /)", "Discard queued input or output."),
    function<&send<&tcflow>>("tcflow(fd, action, /)", "Suspend or resume input or output."),
    function<&send<&tcsendbreak>>("tcsendbreak(fd, duration, /)", "Send a break."),
};

const NamedConstant constants[] = {
    C_CONSTANT(B0),        C_CONSTANT(B50),       C_CONSTANT(B75),        C_CONSTANT(B110),
    C_CONSTANT(B134),      C_CONSTANT(B150),      C_CONSTANT(B200),       C_CONSTANT(B300),
    C_CONSTANT(B600),      C_CONSTANT(B1200),     C_CONSTANT(B1800),      C_CONSTANT(B2400),
    C_CONSTANT(B4800),     C_CONSTANT(B9600),     C_CONSTANT(B19200),     C_CONSTANT(B38400),
    C_CONSTANT(B57600),    C_CONSTANT(B115200),   C_CONSTANT(B230400),    C_CONSTANT(B460800),
    C_CONSTANT(B921600),   C_CONSTANT(IGNBRK),    C_CONSTANT(BRKINT),     C_CONSTANT(IGNPAR),
    C_CONSTANT(PARMRK),    C_CONSTANT(INPCK),     C_CONSTANT(ISTRIP),     C_CONSTANT(INLCR),
    C_CONSTANT(IGNCR),     C_CONSTANT(ICRNL),     C_CONSTANT(IUCLC),      C_CONSTANT(IXON),
    C_CONSTANT(IXANY),     C_CONSTANT(IXOFF),     C_CONSTANT(IMAXBEL),    C_CONSTANT(OPOST),
    C_CONSTANT(OLCUC),     C_CONSTANT(ONLCR),     C_CONSTANT(OCRNL),      C_CONSTANT(ONOCR),
    C_CONSTANT(ONLRET),    C_CONSTANT(OFILL),     C_CONSTANT(OFDEL),      C_CONSTANT(TABDLY),
    C_CONSTANT(TAB0),      C_CONSTANT(TAB3),      C_CONSTANT(CBAUD),      C_CONSTANT(CSIZE),
    C_CONSTANT(CS5),       C_CONSTANT(CS6),       C_CONSTANT(CS7),        C_CONSTANT(CS8),
    C_CONSTANT(CSTOPB),    C_CONSTANT(CREAD),     C_CONSTANT(PARENB),     C_CONSTANT(PARODD),
    C_CONSTANT(HUPCL),     C_CONSTANT(CLOCAL),    C_CONSTANT(CRTSCTS),    C_CONSTANT(ISIG),
    C_CONSTANT(ICANON),    C_CONSTANT(ECHO),      C_CONSTANT(ECHOE),      C_CONSTANT(ECHOK),
    C_CONSTANT(ECHONL),    C_CONSTANT(ECHOCTL),   C_CONSTANT(ECHOPRT),    C_CONSTANT(ECHOKE),
    C_CONSTANT(FLUSHO),    C_CONSTANT(NOFLSH),    C_CONSTANT(TOSTOP),     C_CONSTANT(PENDIN),
    C_CONSTANT(IEXTEN),    C_CONSTANT(NCCS),      C_CONSTANT(VINTR),      C_CONSTANT(VQUIT),
    C_CONSTANT(VERASE),    C_CONSTANT(VKILL),     C_CONSTANT(VEOF),       C_CONSTANT(VTIME),
    C_CONSTANT(VMIN),      C_CONSTANT(VSTART),    C_CONSTANT(VSTOP),      C_CONSTANT(VSUSP),
    C_CONSTANT(VEOL),      C_CONSTANT(VEOL2),     C_CONSTANT(VREPRINT),   C_CONSTANT(VDISCARD),
    C_CONSTANT(VWERASE),   C_CONSTANT(VLNEXT),    C_CONSTANT(TCSANOW),    C_CONSTANT(TCSADRAIN),
    C_CONSTANT(TCSAFLUSH), C_CONSTANT(TCIFLUSH),  C_CONSTANT(TCOFLUSH),   C_CONSTANT(TCIOFLUSH),
    C_CONSTANT(TCOOFF),    C_CONSTANT(TCOON),     C_CONSTANT(TCIOFF),     C_CONSTANT(TCION),
    C_CONSTANT(FIOCLEX),   C_CONSTANT(FIONCLEX),  C_CONSTANT(FIONBIO),    C_CONSTANT(FIONREAD),
    C_CONSTANT(TIOCGPGRP), C_CONSTANT(TIOCSPGRP), C_CONSTANT(TIOCGWINSZ), C_CONSTANT(TIOCSWINSZ),
    C_CONSTANT(TIOCINQ),   C_CONSTANT(TIOCOUTQ),  C_CONSTANT(TIOCNOTTY),  C_CONSTANT(TIOCSCTTY),
    C_CONSTANT(TIOCPKT),   C_CONSTANT(TIOCSTI),   C_CONSTANT(TIOCMGET),   C_CONSTANT(TIOCMSET),
    C_CONSTANT(TIOCMBIC),  C_CONSTANT(TIOCMBIS),  C_CONSTANT(TIOCM_CTS),  C_CONSTANT(TIOCM_DSR),
    C_CONSTANT(TIOCM_DTR), C_CONSTANT(TIOCM_RTS),
};

Status populate(Thread& thread, Module& module) {
  TRY(error.add_to(thread, module, Exception));
  add_constants(module, constants);
  return {};
}

}  // namespace

extern const NativeModule termios_module{"termios", "The settings of a terminal.", functions,
                                         &populate};

}  // namespace pyassay::modules
