#include "io/batch.hpp"

#include <gtest/gtest.h>

#include <latch>
#include <numeric>
#include <set>

#include "io/in_order.hpp"

namespace poi2gltf::io {
namespace {

TEST(ParallelBatch, DeliversEachResultOnceAndInOrder) {
  std::vector<std::size_t> delivered;
  InOrder<std::size_t> results([&](std::size_t index) { delivered.push_back(index); });
  run_batch(1000, 8, [&](std::size_t index, Reader&) { results.put(index, index); });
  std::vector<std::size_t> expected(1000);
  std::iota(expected.begin(), expected.end(), 0);
  EXPECT_EQ(delivered, expected);
}

TEST(ParallelBatch, RunsItsJobsAtOnceWithAReaderEach) {
  std::latch all_started(4);
  std::array<const Reader*, 4> readers{};
  run_batch(4, 4, [&](std::size_t index, Reader& reader) {
    readers[index] = &reader;
    all_started.arrive_and_wait();
  });
  EXPECT_EQ(std::set(readers.begin(), readers.end()).size(), 4);
}

TEST(ParallelBatch, PassesAnExceptionOn) {
  EXPECT_THROW(run_batch(100, 4, [](std::size_t, Reader&) { throw Error("stop"); }), Error);
}

TEST(Attempt, TurnsAnErrorIntoAFailure) {
  EXPECT_FALSE(attempt("a", [] {}));
  const Failure failure = attempt("a", [] { throw Error("bad", 7); }).value();
  EXPECT_EQ(failure.file, "a");
  EXPECT_EQ(failure.cause, "bad");
  EXPECT_EQ(failure.offset, 7);
  EXPECT_EQ(attempt("a", [] { throw std::bad_alloc(); }).value().cause, "out of memory");
}

}  // namespace
}  // namespace poi2gltf::io
