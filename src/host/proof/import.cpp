#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "cursus/host/upkeep.hpp"
#include "cursus/store/tables.hpp"
#include "host/access/hand_out.hpp"
#include "host/access/players.hpp"
#include "host/calendar/turns.hpp"
#include "host/outbox/notices.hpp"
#include "host/proof/checks.hpp"
#include "host/proof/format.hpp"

namespace cursus::host {
namespace {

void check_arriving_person(const Input& person) {
  if (const auto address = person.find("address")) check_address(address->text());
  check_name(person.text_or("name", ""), "A player's name");
}

/// They are outside the checksums, so that they can be put right by hand.
void check_arriving_players(const Input& players, std::vector<Seat> seats) {
  seats.emplace_back(coordinator_seat);
  for (const Input& player : players.items()) {
    std::erase(seats, player.at("seat").text());
    check_arriving_person(player);
  }
  if (!seats.empty()) players.refuse(fmt::format("the seat {} is missing.", seats.front()));
}

/// What an Arrival's rows are fetched from.
struct Arriving {
  explicit Arriving(ExportFile from) : file(std::move(from)), dossier(file) {}

  ExportFile file;
  proof::Dossier dossier;
};

store::Tables tables_in(const std::shared_ptr<const Arriving>& from) {
  const ExportFile& file = from->file;
  const auto listed = [&](const std::string& list) {
    return store::TableRows{file.size(list),
                            [from, list](std::size_t at) { return from->file.at(list, at); }};
  };
  store::Tables tables;
  for (const auto& [name, rows] : file.input().members("tables")) {
    if (!rows.json().is_null()) static_cast<void>(rows.items());
    tables[name] = listed("tables." + name);
  }
  tables["campaigns"] = {1, [from](std::size_t /*at*/) { return from->file.outline().at("campaign"); }};
  tables["seats"] = {file.outline().at("players").size(),
                     [from](std::size_t at) { return from->file.outline().at("players").at(at); }};
  tables["turns"] = listed("turns");
  tables["sheets"] = {file.size("sheets"), [from](std::size_t at) {
                        Json sheet = from->file.at("sheets", at);
                        sheet["receipt"] = sheet.at("receipt").dump();
                        return sheet;
                      }};
  tables["journal"] = {file.size("journal"), [from](std::size_t at) {
                         const proof::Dossier::Link& link = from->dossier.journal[at];
                         const Json body = proof::body_of(from->file.at("journal", at));
                         return Json{{"turn", link.turn},
                                     {"parent", link.parent ? Json(*link.parent) : Json()},
                                     {"hash", link.hash},
                                     {"state_hash", body.at("state")},
                                     {"body", body.dump()}};
                       }};
  tables["snapshots"] = {file.size("journal"), [from](std::size_t at) {
                           return Json{{"entry", at}, {"state", from->dossier.state(at)}};
                         }};
  return tables;
}

}  // namespace

Arrival read_arrival(ExportFile file, const std::vector<RuleSet>& rule_sets) {
  if (!proof::is_whole(file.input())) {
    throw Refusal(Cause::impossible,
                  "This is one player's record, not a whole campaign. `cursus export` writes that.");
  }
  // Nothing is replayed: the snapshot is the truth, whichever engine wrote it.
  const auto arriving = std::make_shared<const Arriving>(std::move(file));
  const proof::Dossier& dossier = arriving->dossier;
  Verdict counts;
  proof::check_dossier(dossier, nullptr, counts);
  const auto rules = proof::rules_of(dossier, rule_sets);
  check_arriving_players(dossier.file.input().at("players"),
                         rules->load(Json::parse(dossier.state(dossier.journal.size() - 1)))->seats());
  for (std::size_t index = 0; index < dossier.file.size("tables.partners"); ++index)
    check_arriving_person(dossier.file.item("tables.partners", index).input);
  Arrival arrival{.name = dossier.campaign.name, .pack = dossier.pack, .tables = tables_in(arriving)};
  store::try_tables(arrival.tables);
  return arrival;
}

Founded import_campaign(Host& host, const Arrival& arrival, bool invite) {
  Founded founded;
  host.store().write([&](store::Writer& writer) {
    require_room_for_campaign(writer);
    const Time now = host.now();
    const std::string id = new_campaign_id();
    writer.add_pack(proof::hash_of_pack(arrival.pack), arrival.pack);
    store::add_tables(writer, id, arrival.tables);
    const Campaign campaign = open_campaign(writer, host.cache(), id);
    writer.replace_ledger(id, campaign.game->ledger());
    founded = hand_out_seats(writer, id, now);
    resume_calendar(writer, campaign, now);
    if (!invite) return;
    for (const auto& [seat, address] : founded.reply_to) post_invitation(writer, campaign, seat, now);
  });
  return founded;
}

}  // namespace cursus::host
