#include "cursus/host/answering.hpp"

#include "host/campaigns/secrets.hpp"
#include "host/sheets/edit.hpp"
#include "host/turns/echoes.hpp"

namespace cursus::host {
namespace {

/// The units that a result can name.
Json rows_of_sheet(const Json& sheet) {
  Json rows = Json::array();
  for (const Json& side : sheet.at("sides")) {
    for (const Json& force : side.at("forces")) {
      for (const Json& row : force.at("rows"))
        rows.push_back(Json::array({row.at("key"), row.at("type"), row.at("stands")}));
    }
  }
  return rows;
}

}  // namespace

std::string id_of_shown(std::string_view words) { return hash_of(words).substr(0, 16); }

Refusal stale_answer() {
  return {Cause::conflict,
          "That has changed since your page showed it, so nothing was done. This is how it stands now."};
}

std::string id_of_battle_shown(const Json& battle, std::string_view action) {
  const bool gives_losses = action == "report" || action == "correct";
  const bool judges = action == "confirm" || action == "dispute" || action == "uphold" || action == "dice" ||
                      action == "correct";
  // An undo or a rewind can give a battle's id to another.
  Json shown =
      Json::array({battle.at("title"), battle.value("attacker", Json()), battle.value("defender", Json())});
  if (gives_losses && battle.contains("sheet")) shown.push_back(rows_of_sheet(battle.at("sheet")));
  // A report that meets the other side's confirms or disputes it, so its writer must have seen that.
  if ((judges || gives_losses) && battle.contains("filed")) shown.push_back(battle.at("filed").at("all"));
  if (action.ends_with("_date") && action != "propose_date" && battle.contains("fixture"))
    shown.push_back(battle.at("fixture").at("proposal"));
  return id_of_shown(shown.dump());
}

Reading answer_battle(Host& host, const Caller& caller, const std::string& turn, const std::string& shown,
                      const BattleAnswer& answer) {
  const std::shared_ptr<const Tabletop> table = open_campaign(host, caller.campaign).game->pages().tabletop();
  if (!table) throw Refusal(Cause::not_found, "This campaign has no table-top battles.");
  const auto require_shown = [&](const Game& game) {
    if (shown.empty()) return;
    const Json battle = game.pages().tabletop()->battle(caller.seat, answer.battle);
    // Of a battle that is over, the game has more to say.
    const bool can_be_answered = battle.at("open") == true || !battle.at("claim").is_null();
    if (can_be_answered && id_of_battle_shown(battle, answer.action) != shown) throw stale_answer();
  };
  const Receipt receipt = host.act(caller, {.turn = turn,
                                            .orders = std::vector<Json>(1, table->order_for(answer)),
                                            .require_shown = require_shown})
                              .receipt;
  if (!receipt.problems.empty()) throw Refusal(Cause::impossible, receipt.problems.front().message);
  return receipt.orders.at(0);
}

ReadBack read_back(Host& host, const Caller& caller, const std::string& text) {
  require(caller, Access::actor);
  check_size({.orders = text});
  ReadBack read;
  host.store().read([&](const store::Reader& reader) {
    const Campaign campaign = open_campaign(reader, host.cache(), caller.campaign);
    campaign.require_turn(campaign.head.turn.name);
    read.receipt = campaign.game->read(caller.seat, text);
    if (read.receipt.orders.empty()) return;
    read.repeats =
        turn_echoed(reader, host.cache(), campaign, caller.seat, read.receipt.orders.front(), host.now());
  });
  return read;
}

}  // namespace cursus::host
