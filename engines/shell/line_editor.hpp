// Line editing and history at a terminal.
#pragma once

namespace pyassay::shell {

// Sets the interpreter's terminal_reader, if there is a terminal and libedit can be loaded.
void enable_line_editing();
// Writes ~/.pyassay_history, if editing is enabled.
void save_history();

}  // namespace pyassay::shell
