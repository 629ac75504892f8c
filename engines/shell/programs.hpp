// Running a file, a command or a module as __main__.
#pragma once

#include "runtime/core/thread.hpp"

namespace pyassay::shell {

using runtime::Status;
using runtime::Thread;

Status run_command(Thread& thread, const std::string& command);
// The content of a script, or of a .pyc file.
Status run_script(Thread& thread, std::string_view content, const std::string& filename);
Status run_module(Thread& thread, const std::string& name);
// The __main__ module of a folder or a Zip archive.
Status run_container(Thread& thread, const std::string& path);

}  // namespace pyassay::shell
