#include <atomic>
#include <latch>
#include <thread>

#include <gmock/gmock.h>

#include "cursus/store/store.hpp"
#include "support/scratch.hpp"

namespace cursus::store {
namespace {

TEST(GroupedCommits, AWriteThatThrowsTakesBackOnlyItsOwnChanges) {
  constexpr int writers = 24;
  const testing::Scratch scratch;
  Store store(scratch.path("club.db"), {.create = true});
  std::latch all_here(writers);
  std::atomic<int> refused = 0;
  const auto write = [&](int number) {
    all_here.arrive_and_wait();
    try {
      store.write([&](Writer& writer) {
        writer.set(std::to_string(number), "written");
        writer.set("count", writer.setting("count").value_or("") + "i");
        if (number % 3 == 0) throw std::runtime_error(std::to_string(number));
      });
      store.read([&](const Reader& reader) { EXPECT_EQ(reader.setting(std::to_string(number)), "written"); });
    } catch (const std::runtime_error& error) {
      EXPECT_EQ(error.what(), std::to_string(number));
      ++refused;
    }
  };
  std::vector<std::jthread> threads;
  threads.reserve(writers);
  for (int number = 0; number < writers; ++number) threads.emplace_back(write, number);
  threads.clear();
  EXPECT_EQ(refused, writers / 3);
  store.read([&](const Reader& reader) {
    EXPECT_EQ(reader.setting("count"), std::string(writers - writers / 3, 'i'));
    EXPECT_EQ(reader.setting("3"), std::nullopt);
  });
}

}  // namespace
}  // namespace cursus::store
