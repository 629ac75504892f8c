// Several buffers, held for one call such as readv() or sendmsg().
#pragma once

#include <sys/uio.h>

#include <list>

#include "modules/module.hpp"
#include "runtime/protocols/buffer.hpp"

namespace pyassay::modules {

class ScatteredBuffers {
 public:
  Status acquire(Thread& thread, View exporters, bool writes) {
    return for_each(thread, exporters, [&](View exporter) -> Status {
      Buffer& buffer = held_.emplace_back();
      TRY(buffer.acquire(thread, exporter));
      if (writes && buffer.info().is_read_only)
        return thread.raise(TypeError, "a writable buffer is required, not '{}'",
                            type_name(exporter));
      parts_.push_back({buffer.data(), static_cast<size_t>(buffer.size())});
      return {};
    });
  }
  iovec* data() { return parts_.data(); }
  int size() const { return static_cast<int>(parts_.size()); }

 private:
  std::list<Buffer> held_;
  std::vector<iovec> parts_;
};

}  // namespace pyassay::modules
