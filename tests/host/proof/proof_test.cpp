#include "cursus/host/proof.hpp"

#include "cursus/host/rewinds.hpp"
#include "host/proof/format.hpp"
#include "support/exports.hpp"
#include "support/forgery.hpp"
#include "support/hosted.hpp"
#include "support/refusals.hpp"

namespace cursus::host {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using testing::is_refused;
using ::testing::Not;
using testing::rehashed;
using testing::with_changed;

class Proof : public testing::Hosted {
 protected:
  void use(const Founded& other) { red.campaign = blue.campaign = coordinator.campaign = other.campaign; }

  /// Entries: start, act, resolution, act, time_limit, resolution, rewind, resolution, act, undo.
  Json played() {
    send(red, "march\nmarch");
    send(red, "march");
    send(blue, "march\nwhisper");
    resolve(red.campaign);
    send(red, "claim");
    now += std::chrono::hours(2);
    resolve(red.campaign);
    rewind(host, coordinator, {.turn = "turn-2", .reason = "Blue's mail was lost"});
    send(blue, "march");
    resolve(red.campaign);
    send(blue, "shout");
    undo(host, coordinator, last_entry(host, coordinator).value().name, "A slip");
    return testing::as_json(export_whole(host, red.campaign));
  }

  static Verdict verdict_on(const ExportFile& whole) { return verify(whole, {testing::toy_rules()}); }
  static std::string flaw_in(const ExportFile& whole) { return verdict_on(whole).flaw.value_or("none"); }
  static Arrival arrival_of(const Json& whole) { return read_arrival(whole, {testing::toy_rules()}); }

  static Json labelled(Json whole, const std::string& engine) {
    for (Json& entry : whole["journal"]) entry["engine"] = engine;
    return rehashed(whole);
  }
};

TEST_F(Proof, AnExportChecksAndCountsWhatItChecked) {
  const Json whole = played();
  const Verdict verdict = verdict_on(whole);
  EXPECT_EQ(verdict.flaw, std::nullopt);
  EXPECT_EQ(std::tuple(verdict.turns, verdict.entries, verdict.replayed, verdict.rolls, verdict.powers,
                       verdict.sheets),
            std::tuple(2, 10, 8, 3, 2, 4));
  EXPECT_EQ(rehashed(whole), whole);
}

TEST_F(Proof, NoValueButAPlayersCanBeChanged) {
  const Json whole = played();
  for (const std::string& pointer : testing::leaves_of(whole)) {
    if (pointer.starts_with("/players/")) continue;
    const Json changed = with_changed(whole, pointer);
    EXPECT_TRUE(verdict_on(changed).flaw) << pointer;
    EXPECT_THROW(arrival_of(changed), Refusal) << pointer;
  }
}

TEST_F(Proof, AValueOfAnotherTypeIsRefusedInWords) {
  const Json whole = played();
  for (const std::string& pointer : testing::leaves_of(whole)) {
    Json changed = whole;
    changed[Json::json_pointer(pointer)] = {{"odd", 1.5}};
    EXPECT_THROW(arrival_of(changed), Refusal) << pointer;
  }
}

TEST_F(Proof, NamesTheTurnTheEventAndTheRoll) {
  Json whole = played();
  Json& dice = whole["journal"][5]["events"][0]["rolls"][0]["dice"];
  const int first = dice[0];
  dice = {7};
  EXPECT_EQ(flaw_in(rehashed(whole)),
            "turn-2, entry 5 (resolution), event 0 (resolved: \"{}\"): the roll turn-2/luck "
            "is written as 7, and its secret gives " +
                std::to_string(first) + ".");
}

TEST_F(Proof, ARollCannotBeCutShort) {
  Json whole = played();
  whole["journal"][2]["events"][0]["rolls"][0]["dice"].erase(19);
  EXPECT_THAT(flaw_in(rehashed(whole)),
              AllOf(HasSubstr("turn-1, entry 2"), HasSubstr("the end of event/rolls/0/dice is missing")));
}

TEST_F(Proof, ASecretCannotBeSwappedAfterItsCommitment) {
  Json whole = played();
  whole["turns"][1]["secret"] = std::string(64, '0');
  EXPECT_THAT(flaw_in(rehashed(whole)), HasSubstr("commits to secrets that are neither"));
}

TEST_F(Proof, ASheetCannotBeLeftOutOrAnEarlierRevisionPlayed) {
  const Json whole = played();
  Json without = whole;
  without["journal"][2]["input"]["sheets"].erase("red");
  EXPECT_THAT(flaw_in(rehashed(without)), HasSubstr("red sent a sheet of orders, and it was not played"));
  Json earlier = whole;
  Json& orders = earlier["journal"][2]["input"]["sheets"]["red"];
  orders.push_back(Json(orders[0]));
  EXPECT_THAT(flaw_in(rehashed(earlier)), HasSubstr("against revision 2 of red's sheet"));
}

TEST_F(Proof, TypedWordsMustReadAsTheirOrders) {
  const Json whole = played();
  Json sheet = whole;
  sheet["sheets"][0]["text"] = "pass";
  EXPECT_THAT(flaw_in(rehashed(sheet)), HasSubstr("turn-1, revision 1 of red's sheet, against its text"));
  Json act = whole;
  act["journal"][1]["input"]["source"] = "shout";
  EXPECT_THAT(flaw_in(rehashed(act)),
              HasSubstr("the order is written as \"whisper\", and should be \"shout\""));
}

TEST_F(Proof, AnAbandonedTurnCannotBeDropped) {
  Json whole = played();
  whole["journal"].erase(5);
  for (Json& turn : whole["turns"]) turn["closed_by"] = nullptr;
  EXPECT_THAT(flaw_in(whole), HasSubstr("the entry that it abandons"));
}

TEST_F(Proof, APowerMustBePublicAndChangeNothingElse) {
  const Json whole = played();
  Json quiet = whole;
  quiet["journal"][6]["events"][0]["audience"] = {"red"};
  EXPECT_THAT(flaw_in(rehashed(quiet)), HasSubstr("public event that gives the coordinator's reason"));
  Json no_reason = whole;
  no_reason["journal"][6]["input"].erase("reason");
  EXPECT_THAT(flaw_in(rehashed(no_reason)), HasSubstr("need a reason"));
  Json more = whole;
  more["journal"][9]["snapshot"]["fragile"] = true;
  EXPECT_THAT(flaw_in(rehashed(more)), HasSubstr("entry 9 (undo): the snapshot/fragile is written as true"));
}

TEST_F(Proof, ASeedMustGiveEverySecret) {
  use(found({.seed = UINT64_MAX}));
  Json whole = played();
  EXPECT_EQ(flaw_in(whole), "none");
  whole["campaign"]["seed"] = "7";
  EXPECT_THAT(flaw_in(rehashed(whole)), HasSubstr("the seed's hidden secret"));
  whole["campaign"]["seed"] = nullptr;
  EXPECT_THAT(flaw_in(rehashed(whole)), HasSubstr("whether a seed was chosen"));
}

TEST_F(Proof, AVersionLabelIsNoSilentWayRoundTheReplay) {
  const Json whole = played();
  EXPECT_EQ(verdict_on(labelled(whole, "0.0.1")).replayed, 8);

  const Json forged = with_changed(whole, "/journal/2/events/0/text");
  const Verdict older = verdict_on(labelled(forged, "0.0.1"));
  EXPECT_EQ(older.flaw, std::nullopt);
  EXPECT_THAT(older.not_replayed,
              ::testing::ElementsAre(HasSubstr("turn-1, entry 2 (resolution), written by Cursus 0.0.1")));
  for (const char* label : {"999.0.0", "", "old"})
    EXPECT_THAT(flaw_in(labelled(forged, label)), HasSubstr("check it with that version"));
  Json alone = forged;
  alone["journal"][2]["engine"] = "0.0.1";
  EXPECT_THAT(flaw_in(rehashed(alone)), HasSubstr("follows an entry of a later one"));
  EXPECT_THAT(flaw_in(labelled(with_changed(whole, "/journal/2/events/0/rolls/0/dice/0"), "0.0.1")),
              HasSubstr("turn-1/luck"));
}

TEST_F(Proof, WhatAnOlderEngineDecidedOpensAsItWas) {
  Json whole = played();
  whole["journal"][2]["events"][0]["text"] = "As the rule was then.";
  use(import_campaign(host, arrival_of(labelled(whole, "0.0.1"))));
  EXPECT_EQ(host.report(red, "turn-1").events.back().text, "As the rule was then.");
  EXPECT_EQ(resolve(red.campaign).resolved, "turn-3");
  EXPECT_EQ(verdict_on(testing::as_json(export_whole(host, red.campaign))).not_replayed.size(), 1U);
}

TEST_F(Proof, AnImportExportsTheSameAndMailsNobody) {
  use(found({.pack = {{"picture.png", std::string("\x89PNG\0\xff", 6)}, {"notes.txt", "Café\r\n"}},
             .players = {{"red", "ann@example.org"}},
             .player_names = {{"red", "Ann"}}}));
  const Json whole = played();
  const std::string mails = sql("SELECT count(*) FROM outbox");
  const Founded copy = import_campaign(host, arrival_of(whole));
  EXPECT_EQ(testing::with_calendar_at_rest(testing::as_json(export_whole(host, copy.campaign))),
            testing::with_calendar_at_rest(whole));
  EXPECT_EQ(sql("SELECT count(*) FROM outbox"), mails);
  EXPECT_EQ(host.identify(copy.seats.at("red")).value().campaign, copy.campaign);
  EXPECT_THAT(copy.reply_to, ::testing::ElementsAre(::testing::Key("red")));
  import_campaign(host, arrival_of(whole), true);
  EXPECT_EQ(std::stoi(sql("SELECT count(*) FROM outbox")), std::stoi(mails) + 1);
}

TEST_F(Proof, AStaleDeadlineDoesNotSurviveAnImport) {
  store.write([&](store::Writer& writer) {
    writer.set_deadline(writer.head(red.campaign)->turn.id, now + std::chrono::hours(48));
  });
  const Arrival arrival = arrival_of(testing::as_json(export_whole(host, red.campaign)));
  use(import_campaign(host, arrival));
  EXPECT_EQ(host.situation(red).deadline, now + std::chrono::hours(48));
  now += std::chrono::hours(100);
  use(import_campaign(host, arrival));
  EXPECT_GT(host.situation(red).deadline.value_or(Time::max()), now);
}

TEST_F(Proof, RefusesWhatIsNewerOrNoExport) {
  Json whole = played();
  EXPECT_THAT([&] { arrival_of(testing::as_json(export_record(host, red))); },
              is_refused(Cause::impossible, "one player's record"));
  EXPECT_THAT([&] { arrival_of(Json::array()); }, is_refused(Cause::malformed, "not a campaign"));
  EXPECT_THAT([&] { read_arrival(whole, {}); }, is_refused(Cause::impossible, "no rule set \"toy\""));
  Json twice = whole;
  twice["players"].push_back(Json(twice["players"][0]));
  EXPECT_THAT([&] { arrival_of(twice); }, is_refused(Cause::impossible, "cannot hold this"));
  Json header = whole;
  header["players"][0]["address"] = "ann@example.org\nBcc: bob@example.org";
  EXPECT_THAT([&] { arrival_of(header); }, is_refused(Cause::impossible, "not a mail address"));
  Json into_a_number = whole;
  into_a_number["journal"][1]["patch"] = {{{"op", "add"}, {"path", "/round/x"}, {"value", 1}}};
  EXPECT_THAT([&] { arrival_of(into_a_number); }, is_refused(Cause::impossible, "does not fit"));
  whole["version"] = 2;
  EXPECT_THAT([&] { arrival_of(whole); }, is_refused(Cause::impossible, "newer Cursus"));
}

TEST_F(Proof, MembersGetTheWholeOnlyAtTheEndAndWithoutPeople) {
  use(found({.players = {{"red", "ann@example.org"}}, .player_names = {{"red", "Annabel"}}}));
  played();
  send(red, "march\nRegards, Annabel <ann@example.org>");
  EXPECT_THAT([&] { testing::as_json(export_ended(host, coordinator)); },
              is_refused(Cause::conflict, "until it is over"));
  resolve(red.campaign);
  const Json whole = testing::as_json(export_ended(host, blue));
  EXPECT_THAT(whole.dump(), AllOf(Not(HasSubstr("example.org")), Not(HasSubstr("Annabel"))));
  EXPECT_EQ(flaw_in(whole), "none");
  use(import_campaign(host, arrival_of(whole)));
  EXPECT_TRUE(host.view(red).over);
}

TEST_F(Proof, ARecordIsTheSameWhateverARivalDoesInSecret) {
  const auto record_if = [&](const std::string& blues) {
    use(found({.seed = 1}));
    send(red, "march");
    if (!blues.empty()) send(blue, blues);
    send(blue, "pass");
    resolve(red.campaign);
    if (!blues.empty()) send(blue, blues);
    send(blue, "pass");
    resolve(red.campaign);
    rewind(host, coordinator, {.turn = "turn-2", .reason = "A slip"});
    now += std::chrono::minutes(1);
    if (!blues.empty()) send(blue, blues);
    return export_record(host, red).text(host::ExportFile::Layout::indented);
  };
  EXPECT_EQ(record_if("march\nwhisper"), record_if(""));
}

TEST_F(Proof, ARecordHasNoSecretThatIsStillInUseAndItsRollsCheck) {
  const Json whole = played();
  const Json record = testing::as_json(export_record(host, red));
  const Json& open = whole["turns"][whole["campaign"]["turn"].get<std::size_t>()];
  for (const char* key : {"secret", "hidden_secret"})
    EXPECT_THAT(record.dump(), Not(HasSubstr(open[key].get<std::string>())));
  EXPECT_EQ(flaw_in(record), "none");
  EXPECT_EQ(verdict_on(record).rolls, 2);
  for (const std::string& pointer : testing::leaves_of(record)) {
    ExportFile changed = with_changed(record, pointer);
    EXPECT_NE(flaw_in(changed), "none") << pointer;
    proof::seal(changed);
    if (pointer.find("/rolls/") == std::string::npos) continue;
    EXPECT_THAT(flaw_in(changed), HasSubstr("/luck")) << pointer;
  }
}

TEST_F(Proof, AnEarlierRecordShowsUpAHistoryThatWasWrittenAfresh) {
  const Json record = testing::as_json(export_record(host, red));
  EXPECT_EQ(missing_from(played(), record), std::nullopt);
  use(found());
  EXPECT_THAT(missing_from(played(), record).value_or(""),
              HasSubstr("turn-1: the record has the commitment"));
}

}  // namespace
}  // namespace cursus::host
