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

Json tables_in(const proof::Dossier& dossier) {
  const Input& file = dossier.file;
  Json tables = Json::object();
  for (const auto& [name, rows] : file.members("tables")) tables[name] = rows.json();
  tables["campaigns"] = Json::array({file.at("campaign").json()});
  tables["seats"] = file.at("players").json();
  tables["turns"] = file.at("turns").json();
  for (Json& sheet : tables["sheets"] = file.at("sheets").json())
    sheet["receipt"] = sheet.at("receipt").dump();
  tables["journal"] = tables["snapshots"] = Json::array();
  for (const proof::Dossier::Entry& entry : dossier.journal) {
    tables["journal"].push_back({{"turn", entry.turn},
                                 {"parent", entry.parent ? Json(*entry.parent) : Json()},
                                 {"hash", entry.hash},
                                 {"state_hash", entry.json.at("state").json()},
                                 {"body", proof::body_of(entry.json.json()).dump()}});
    tables["snapshots"].push_back({{"entry", entry.index}, {"state", entry.state}});
  }
  return tables;
}

}  // namespace

Arrival read_arrival(const Json& file, const std::vector<RuleSet>& rule_sets) {
  const Input input(file, "The file");
  if (!proof::is_whole(input)) {
    throw Refusal(Cause::impossible,
                  "This is one player's record, not a whole campaign. `cursus export` writes that.");
  }
  // Nothing is replayed: the snapshot is the truth, whichever engine wrote it.
  const proof::Dossier dossier(input);
  Verdict counts;
  proof::check_dossier(dossier, nullptr, counts);
  const auto rules = proof::rules_of(dossier, rule_sets);
  check_arriving_players(input.at("players"),
                         rules->load(Json::parse(dossier.journal.back().state))->seats());
  if (const auto tables = input.find("tables")) {
    for (const Input& partner : tables->items("partners")) check_arriving_person(partner);
  }
  Arrival arrival{.name = dossier.campaign.name, .pack = dossier.pack, .tables = tables_in(dossier)};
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
