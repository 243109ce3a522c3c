#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <mutex>
#include <utility>

namespace poi2gltf::io {

// Passes on the results of parallel work one at a time and by number, so that a report does not depend on
// the job count. It keeps only the results that have overtaken an unfinished one.
template <class Result>
class InOrder {
 public:
  using Deliver = std::function<void(const Result&)>;

  explicit InOrder(Deliver deliver) : deliver_(std::move(deliver)) {}

  void put(std::size_t index, Result result) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(index, std::move(result));
    while (auto ready = waiting_.extract(next_)) {
      deliver_(ready.mapped());
      ++next_;
    }
  }

 private:
  Deliver deliver_;
  std::mutex mutex_;
  std::map<std::size_t, Result> waiting_;
  std::size_t next_ = 0;
};

}  // namespace poi2gltf::io
