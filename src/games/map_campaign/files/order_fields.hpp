#pragma once

#include <string_view>

#include "games/map_campaign/model/orders.hpp"

// The JSON key of every field of every order, for reading and writing alike. `need` marks those that must
// be there; any other is left out when it is empty.
namespace cursus::map_campaign {

inline std::vector<std::string_view> names_of(Outcome /*any*/) { return {"victory", "defeat"}; }
inline std::vector<std::string_view> names_of(Choice /*any*/) {
  return {"roll", "steady", "keep_new", "keep_old"};
}
inline std::vector<std::string_view> names_of(Verdict /*any*/) { return {"uphold", "dice", "correct"}; }

// clang-format off
void fields(auto& f, Pick& o) { f.need("unit", o.unit); f("count", o.count); }
void fields(auto& f, Loss& o) {
  f.need("faction", o.faction); f("unit", o.unit); f("count", o.count); f("stands", o.stands);
  // Left out when there are none, so that a stored loss of units replays to the same bytes.
  std::optional<int> points = o.points > 0 ? std::optional(o.points) : std::nullopt;
  f("points", points);
  o.points = points.value_or(0);
}
void fields(auto& f, Result& o) { f("winner", o.winner); f("losses", o.losses); f("no_losses", o.no_losses); }
void fields(auto& f, Share& o) { f("cu", o.cu); f("leave", o.leave); f("leave_units", o.leave_units); f("implied", o.implied); }
void fields(auto& f, Leg& o) { f.need("to", o.to); f("until_taken", o.until_taken); }
void fields(auto& f, Lasting& o) {
  f("until_taken", o.until_taken); f("until_there", o.until_there); f("then", o.then); f("always", o.always);
}
void fields(auto& f, Condition& o) {
  f("faction", o.faction); f("force", o.force); f("place", o.place); f("against", o.against); f("any_move", o.any_move);
}

void fields(auto& f, March& o) { f.need("force", o.force); f.need("to", o.to); fields(f, o.share); }
void fields(auto& f, Transport& o) {
  f.need("force", o.fleet); f.need("cargo", o.cargo); f.need("to", o.to); fields(f, o.share); f("attack", o.attack);
}
void fields(auto& f, Hold& o) { f.need("force", o.force); }
void fields(auto& f, Besiege& o) { f.need("force", o.force); f("at", o.place); f("support", o.support); }
void fields(auto& f, Fortify& o) { f.need("force", o.force); f("at", o.place); f("cu", o.cu); f("levels", o.levels); }
void fields(auto& f, Recruit& o) { f.need("force", o.force); f("cu", o.cu); f("units", o.units); }
void fields(auto& f, Merge& o) {
  f.need("force", o.force); f.need("into", o.into); f("cu", o.cu);
  f("takes_command", o.takes_command); f("as_leader", o.as_leader);
}
void fields(auto& f, Split& o) { f.need("force", o.force); f.need("cu", o.cu); }
void fields(auto& f, Evade& o) { f.need("force", o.force); }
void fields(auto& f, Retreat& o) { f.need("force", o.force); f.need("to", o.to); }
void fields(auto& f, LetPass& o) { f.need("faction", o.faction); f("revoke", o.revoke); }
void fields(auto& f, Hire& o) { f.need("to", o.sea); f("cu", o.cu); }
void fields(auto& f, Ally& o) { f.need("faction", o.faction); }
void fields(auto& f, Renounce& o) { f("faction", o.faction); }
void fields(auto& f, Give& o) { f.need("faction", o.faction); f.need("rp", o.rp); }
void fields(auto& f, Play& o) {
  f.need("card", o.card); f("target", o.force); f("at", o.place); f("faction", o.faction); f("unit", o.unit);
  f("battle", o.battle); f("if", o.condition);
}
void fields(auto& f, Discard& o) { f.need("card", o.card); }
void fields(auto& f, Raise& o) { f.need("to", o.place); f("cu", o.cu); f("with_garrison", o.with_garrison); f("units", o.units); }
void fields(auto& f, Build& o) { f("force", o.force); f("to", o.place); f("cu", o.cu); f("units", o.units); }
void fields(auto& f, Stronghold& o) { f.need("to", o.place); f("with_troops", o.with_troops); f("force", o.force); }
void fields(auto& f, Games& o) { f.need("to", o.place); }
void fields(auto& /*f*/, Temple& /*o*/) {}
void fields(auto& f, SiegeTrain& o) { f.need("force", o.force); }
void fields(auto& f, Disband& o) { f.need("force", o.force); f("cu", o.cu); f("pirates", o.pirates); }
void fields(auto& f, Repick& o) { f.need("force", o.force); f("units", o.units); }
void fields(auto& f, Name& o) { f.need("unit", o.unit); f.need("name", o.name); }
void fields(auto& f, Reward& o) { f.need("unit", o.unit); f("choice", o.choice); f("leader", o.leader); }
void fields(auto& f, Quit& o) { f("stay", o.stay); }
void fields(auto& f, Report& o) { f.need("battle", o.battle); f.need("result", o.result); }
void fields(auto& f, Confirm& o) { f.need("battle", o.battle); }
void fields(auto& f, Dispute& o) { f.need("battle", o.battle); f("reason", o.reason); }
void fields(auto& f, Ruling& o) { f.need("battle", o.battle); f.need("verdict", o.verdict); f("result", o.result); }
void fields(auto& f, RollNow& o) { f.need("battle", o.battle); }
void fields(auto& f, PutOff& o) { f.need("battle", o.battle); }
void fields(auto& f, StandIn& o) { f.need("battle", o.battle); f("seat", o.seat); }
void fields(auto& f, Deputy& o) { f.need("battle", o.battle); f.need("faction", o.faction); }
void fields(auto& f, Laurels& o) { f.need("battle", o.battle); f.need("text", o.text); }
void fields(auto& f, Concede& o) { f.need("battle", o.battle); }
void fields(auto& f, Withdraw& o) { f.need("battle", o.battle); }
void fields(auto& f, ProposeDate& o) { f.need("battle", o.battle); f.need("date", o.date); }
void fields(auto& f, AcceptDate& o) { f.need("battle", o.battle); }
void fields(auto& f, DeclineDate& o) { f.need("battle", o.battle); }
void fields(auto& f, Raid& o) { f.need("faction", o.faction); f("points", o.points); f("date", o.date); }
void fields(auto& f, CallOffRaid& o) { f.need("faction", o.faction); }
// clang-format on

void fields(auto& f, Order& order) {
  std::visit([&](auto& deed) { fields(f, deed); }, order.deed);
  f("when", order.when);
  f("from", order.from);
  fields(f, order.lasting);
}

}  // namespace cursus::map_campaign
