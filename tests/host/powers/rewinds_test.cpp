#include "cursus/host/rewinds.hpp"

#include <set>

#include "support/hosted.hpp"
#include "support/refusals.hpp"

namespace cursus::testing {
namespace {

using ::testing::ElementsAre;

class Rewinds : public Hosted {
 protected:
  host::Done rewind(const std::string& turn, bool from_start = false) {
    return host::rewind(host, coordinator,
                        {.turn = turn, .from_start = from_start, .reason = "A misread order"});
  }
  std::string last() { return host::last_entry(host, coordinator).value().name; }
  host::Done undo() { return host::undo(host, coordinator, last()); }
  std::vector<int> luck(const std::string& turn) {
    return host.report(red, turn).events.back().rolls.at(0).dice;
  }
};

TEST_F(Rewinds, TheTurnComesBackWithItsOrdersAndWhatWasDoneInItAndNothingIsErased) {
  send(red, "pass");
  send(red, "march\nshout");
  resolve(red.campaign);
  resolve(red.campaign);
  EXPECT_EQ(rewind("turn-1").attempt, 2);
  EXPECT_EQ(host.sheet(red).revision, 2);
  EXPECT_THAT(host.view(red).waiting_for, ElementsAre("blue"));
  EXPECT_THAT(kinds(host.news(blue).events), ElementsAre("started", "shout", "rewind"));
  EXPECT_THAT([&] { host.report(red, "turn-2"); }, is_refused(Cause::not_found, "no report"));
  EXPECT_THAT([&] { rewind("turn-1"); }, is_refused(Cause::conflict, "has not been resolved"));
  EXPECT_EQ(sql("SELECT count(*) FROM journal"), "5");
  EXPECT_EQ(sql("SELECT decompressed(body) ->> '$.input.abandons' FROM journal WHERE id = 5"),
            sql("SELECT hash FROM journal WHERE id = 4"));
  EXPECT_THAT(([&] { host.resolve(coordinator, {.turn = "turn-1", .attempt = 1}); }),
              is_refused(Cause::conflict, "attempt 2"));
  host.resolve(coordinator, {.turn = "turn-1", .attempt = 2});
  EXPECT_THAT(kinds(host.report(red, "turn-1").events),
              ElementsAre("started", "shout", "rewind", "resolved"));
  rewind("turn-1", true);
  EXPECT_THAT(kinds(host.news(blue).events), ElementsAre("started", "rewind"));
}

TEST_F(Rewinds, EveryAttemptHasNewDiceUnderASeedAndAfterVictoryToo) {
  coordinator.campaign = red.campaign = found({.seed = 7}).campaign;
  std::set<std::vector<int>> rolled;
  std::set<std::string> hidden;
  for (int attempt = 0; attempt < 3; ++attempt) {
    while (!host.view(red).over) rolled.insert(luck(resolve(red.campaign).resolved));
    hidden.insert(host.view(red).dice.hidden_secret.value());
    rewind("turn-1");
    EXPECT_FALSE(host.view(red).dice.hidden_secret);
  }
  EXPECT_EQ(rolled.size(), 9U);
  EXPECT_EQ(hidden.size(), 3U);
}

TEST_F(Rewinds, UndoingATurnsEndBringsNewDiceAndKeepsTheOrdersOnBothSides) {
  send(red, "march");
  resolve(red.campaign);
  const std::vector<int> rolled = luck("turn-1");
  const std::string next_commitment = host.view(red).dice.turn;
  send(blue, "march");
  EXPECT_EQ(undo().turn, "turn-1");
  EXPECT_THAT(host.view(red).waiting_for, ElementsAre("blue"));
  resolve(red.campaign);
  EXPECT_NE(luck("turn-1"), rolled);
  EXPECT_NE(host.view(red).dice.turn, next_commitment);
  EXPECT_THAT(host.view(red).waiting_for, ElementsAre("red"));
}

TEST_F(Rewinds, ADoubleTapUndoesOneAndAnotherTapTheOneBefore) {
  send(red, "shout\nshout");
  const std::string second = last();
  host::undo(host, coordinator, second);
  EXPECT_THAT([&] { host::undo(host, coordinator, second); },
              is_refused(Cause::conflict, "no longer the last"));
  EXPECT_THAT(kinds(host.news(red).events), ElementsAre("started", "shout", "undo"));
  send(red, "shout");
  EXPECT_NE(last(), second);
  undo();
  undo();
  EXPECT_FALSE(host::last_entry(host, coordinator));
}

TEST_F(Rewinds, APrivateActIsNotSeenInTheLastEntryAndOutlastsAnUndo) {
  send(red, "whisper");
  EXPECT_FALSE(host::last_entry(host, coordinator));
  send(blue, "shout");
  send(red, "whisper");
  EXPECT_EQ(last(), "turn-1.1.2");
  undo();
  EXPECT_THAT(kinds(host.news(red).events), ElementsAre("started", "whisper", "undo", "whisper"));
  EXPECT_THAT(kinds(host.news(coordinator).events), ElementsAre("started", "undo"));
  resolve(red.campaign);
  send(blue, "whisper");
  undo();
  EXPECT_EQ(host.news(blue).events.back().text, "Your order \"whisper\" came after that, and is undone too.");
  EXPECT_THAT(kinds(host.news(coordinator).events), ElementsAre("started", "undo", "undo"));
}

}  // namespace
}  // namespace cursus::testing
