// What a rule set must do in a host.

#include "conformance/suite.hpp"
#include "cursus/core/event_json.hpp"
#include "cursus/host/archive.hpp"
#include "cursus/host/receipt_json.hpp"
#include "cursus/host/rewinds.hpp"
#include "support/exports.hpp"
#include "support/forgery.hpp"

namespace cursus::conformance {
namespace {

/// Each reader's view and each seat's sheet.
Json present_of(PlayingClub& club, const std::string& id) {
  Json seen;
  const auto game = club.open(id).game;
  for (const Seat& reader : readers_of(*game)) {
    const host::View view = club.host.view({id, reader});
    seen[reader] = {{"turn", view.turn},
                    {"waiting_for", view.waiting_for},
                    {"winners", view.winners},
                    {"state", view.state}};
    for (const Prompt& prompt : view.prompts) seen[reader]["prompts"].push_back(prompt.question);
  }
  for (const Seat& seat : game->seats())
    seen[seat]["sheet"] = host::receipt_json(club.host.sheet({id, seat}).receipt);
  return seen;
}

Json reports_of(PlayingClub& club, const std::string& id) {
  Json seen;
  for (const Seat& reader : readers_of(*club.open(id).game)) {
    for (const host::Step& step : host::Archive(club.host).steps({id, reader})) {
      const host::Report report =
          step.turn.empty() ? club.host.news({id, reader}) : club.host.report({id, reader}, step.turn);
      Json& list = seen[reader][step.turn] = {report.commitment, report.secret.value_or("")};
      for (const Event& event : report.events) list.push_back(event_json(event));
    }
  }
  return seen;
}

}  // namespace

TEST_P(Conformance, TheSameSeedAndOrdersGiveTheSameHistory) {
  PlayingClub other;
  const std::string twin = other.found(GetParam().rule_set, GetParam().preset);
  club.play(id, 4);
  other.play(twin, 4);
  EXPECT_EQ(club.open(id).head.hash, other.open(twin).head.hash);
}

TEST_P(Conformance, NobodySeesASealedSheetOrASecretThatIsInUse) {
  play_short_of_the_end(1);
  const host::Campaign campaign = club.open(id);
  const Seat writer = campaign.game->seats().front();
  const auto records = [&] {
    std::string all;
    for (const Seat& reader : readers_of(*campaign.game)) {
      if (reader != writer) all += testing::as_json(host::export_record(club.host, {id, reader})).dump();
    }
    return all;
  };
  const std::string before = records();
  for (const Secret& secret : {campaign.head.turn.secret, campaign.head.turn.hidden_secret})
    EXPECT_EQ(before.find(to_hex(secret)), std::string::npos);

  std::mt19937 random(campaign.head.turn.secret[0]);
  std::vector<Json> sealed;
  for (const Reading& reading :
       campaign.game->read(writer, move_for(*campaign.game, writer, random)).orders) {
    if (!reading.at_once) sealed.push_back(reading.order);
  }
  club.host.submit({id, writer}, {.turn = campaign.head.turn.name, .orders = sealed});
  EXPECT_TRUE(records() == before);
}

TEST_P(Conformance, ARewindGivesBackEveryViewAndStillVerifies) {
  play_short_of_the_end(2);
  const host::Campaign before = club.open(id);
  const Json present = present_of(club, id);
  club.end_turn(id, before.head.turn.name);
  club.play(id, 1);
  host::rewind(club.host, coordinator(),
               {.turn = before.head.turn.name, .from_start = true, .reason = "A mail was lost"});
  EXPECT_EQ(Json::diff(present, present_of(club, id)), Json::array());
  EXPECT_NE(club.open(id).head.turn.secret, before.head.turn.secret);
  club.play(id, 2);
  EXPECT_EQ(flaw_in(testing::as_json(host::export_whole(club.host, id))), "none");
  EXPECT_EQ(flaw_in(testing::as_json(host::export_record(club.host, coordinator()))), "none");
}

TEST_P(Conformance, AnImportShowsTheSameAndPlaysOnWithTheSameDice) {
  play_short_of_the_end(3);
  club.write_orders(id);
  const Json file = Json::parse(host::export_whole(club.host, id).text(host::ExportFile::Layout::indented));
  PlayingClub other;
  other.now = club.now;
  other.found(GetParam().rule_set);  // so that no row has the number that it had
  const std::string copy =
      host::import_campaign(other.host, host::read_arrival(file, app::rule_sets())).campaign;
  EXPECT_EQ(Json::diff(present_of(club, id), present_of(other, copy)), Json::array());
  EXPECT_EQ(Json::diff(reports_of(club, id), reports_of(other, copy)), Json::array());
  EXPECT_EQ(
      Json::diff(testing::with_calendar_at_rest(file),
                 testing::with_calendar_at_rest(testing::as_json(host::export_whole(other.host, copy)))),
      Json::array());
  club.play(id, 1);
  other.play(copy, 1);
  EXPECT_EQ(club.open(id).head.hash, other.open(copy).head.hash);
}

TEST_P(Conformance, EveryEntryReplaysAndEveryRecordChecks) {
  club.play(id, 12);
  const Json file = testing::as_json(host::export_whole(club.host, id));
  const host::Verdict verdict = host::verify(file, app::rule_sets());
  EXPECT_EQ(verdict.flaw.value_or("none"), "none");
  EXPECT_EQ(verdict.replayed, verdict.entries);
  for (const Seat& reader : {club.open(id).game->seats().front(), Seat(spectator_seat)}) {
    const Json record = testing::as_json(host::export_record(club.host, {id, reader}));
    EXPECT_EQ(flaw_in(record), "none") << reader;
    EXPECT_EQ(host::missing_from(file, record).value_or("none"), "none") << reader;
  }
}

}  // namespace cursus::conformance
