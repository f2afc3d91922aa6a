#include <random>

#include <SQLiteCpp/Database.h>
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "cursus/store/lineage.hpp"
#include "cursus/store/store.hpp"
#include "support/scratch.hpp"

namespace cursus::store {
namespace {

class StoredHistory : public ::testing::Test {
 protected:
  StoredHistory() {
    for (const char* id : {"east", "west"}) {
      store.write([&](Writer& writer) {
        writer.add_campaign({.id = id});
        writer.add_player(id, {.seat = "rome"});
        writer.add_token(id, {.campaign = id, .seat = "rome"}, {});
        const TurnId turn = writer.open_turn(id, {.name = "spring"});
        writer.append({.campaign = {.id = id}}, {.turn = turn, .state = "{}"}, std::nullopt);
      });
    }
  }

  EntryId append(const std::string& campaign, const std::string& state) {
    EntryId id{};
    store.write([&](Writer& writer) {
      const Head head = writer.head(campaign).value();
      id = writer.append(head, {.turn = head.turn.id, .body = "{}", .state = state}, std::nullopt);
    });
    return id;
  }

  std::string snapshot(EntryId entry) {
    return store.read([&](const Reader& reader) { return reader.snapshot(entry); });
  }

  SQLite::Database outsider() { return {file, SQLite::OPEN_READWRITE}; }

  testing::Scratch scratch;
  std::string file = scratch.path("club.db");
  Store store{file, {.create = true}};
};

TEST_F(StoredHistory, EverySnapshotComesBackOnEveryBranchAndTakesTheRoomOfItsChange) {
  std::seed_seq seed{18};
  std::mt19937 random(seed);
  std::string state;
  while (state.size() < 20'000) state += std::to_string(random());
  std::vector<std::pair<EntryId, std::string>> written;
  for (int change = 1; change <= 120; ++change) {
    if (change % 50 == 0) {
      const auto& earlier = written.at(random() % written.size());
      store.write([&](Writer& writer) { return_to(writer, "east", earlier.first); });
      state = earlier.second;
    }
    state.replace(random() % 19'000, 5, fmt::format("<{}>", change));
    written.emplace_back(append("east", state), state);
    append("west", std::to_string(change));
  }
  for (const auto& [entry, text] : written) ASSERT_EQ(snapshot(entry), text);
  // Each by itself would take 9 KB.
  EXPECT_LT(outsider().execAndGet("SELECT sum(length(state)) FROM snapshots").getInt(), 120 * 1000);
  const int alone = outsider().execAndGet("SELECT count(*) FROM snapshots WHERE base IS NULL").getInt();
  EXPECT_GE(alone, 2 * 120 / 24);
}

TEST_F(StoredHistory, ASnapshotOnADamagedBaseIsNotTakenForTrue) {
  const std::string state(3000, 'x');
  append("east", state + "Rome has 10 RP, and Gaul has none.");
  const EntryId last = append("east", state + "Rome has 10 RP, and Gaul has none. So far.");
  outsider().exec("UPDATE snapshots SET base = 2 WHERE entry = 4");
  EXPECT_THAT([&] { snapshot(last); },
              ::testing::ThrowsMessage<std::runtime_error>(::testing::HasSubstr("the database is damaged")));
}

TEST_F(StoredHistory, ACampaignsVersionMovesWithItsOwnChangesByAnyProgram) {
  Store other(file, {});
  const auto turn = [](const Reader& reader) { return reader.head("east").value().turn.id; };
  const std::vector<Store::Work> changes{
      [&](Writer& writer) { writer.set_deadline(turn(writer), Time(std::chrono::hours(1))); },
      [&](Writer& writer) { writer.add_sheet(turn(writer), {.seat = "rome", .revision = 1}); },
      [&](Writer& writer) {
        writer.append(writer.head("east").value(), {.turn = turn(writer)}, std::nullopt);
      }};
  const auto west = store.version("west");
  ASSERT_TRUE(west);
  for (Store* writing : {&store, &other}) {
    for (const Store::Work& change : changes) {
      const auto before = store.version("east");
      EXPECT_EQ(store.version("east"), before);
      writing->write(change);
      EXPECT_NE(store.version("east"), before);
    }
  }
  const auto before = store.version("east");
  outsider().exec("DELETE FROM tokens WHERE campaign = 'east'");
  EXPECT_NE(store.version("east"), before);
  EXPECT_EQ(store.version("west"), west);
}

TEST_F(StoredHistory, AVersionHasWhatWasCommittedBeforeItWasAskedFor) {
  const auto before = store.version("east");
  append("east", "[]");
  EXPECT_NE(store.version("east", Instant::clock::now()), before);
}

TEST_F(StoredHistory, AChangeIsNotMissedAmongMoreThanTheTableKeeps) {
  const auto before = store.version("east");
  store.write([&](Writer& writer) {
    writer.set_deadline(writer.head("east").value().turn.id, Time(std::chrono::hours(1)));
    for (int i = 0; i < 3000; ++i) writer.set_deadline(writer.head("west").value().turn.id, std::nullopt);
  });
  EXPECT_NE(store.version("east"), before);
  EXPECT_LE(outsider().execAndGet("SELECT count(*) FROM changes").getInt(), 1024);
}

}  // namespace
}  // namespace cursus::store
