#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/ranking/candidates.hpp"

// Orders about another faction: alliances, gifts and free passage.
namespace cursus::map_campaign::reader {
namespace {

constexpr Cues with_a_faction = Cue::let | Cue::keep | Cue::go_on | Cue::hold | Cue::get | Cue::take |
                                Cue::move | Cue::build | Cue::renew | Cue::agree | Cue::confirm |
                                Cue::support | Cue::appoint;

/// The first faction, and those listed after it. One that is only spoken against is left out.
std::vector<FactionId> take_factions(Candidate& candidate, const Gist& gist) {
  std::vector<FactionId> factions;
  for (const Item* item : gist.factions) {
    const bool follows =
        item->is_listed || item->role.has(Cue::with) || gist.beside(*item, -1).is(Item::Kind::name);
    if (item->role.has(Cue::on | Cue::from) ? false : factions.empty() || follows) {
      // "Ally with Gaul", and Rome's signature on the next line.
      if (item->word().gap != Gap::line || factions.empty() || item->is_listed)
        factions.push_back(candidate.use(item)->faction.value_or(FactionId{}));
    }
  }
  return factions;
}

void gift(Proposals& proposals) {
  const Gist& gist = proposals.gist;
  const bool is_said = gist.has(Cue::give | Cue::send | Cue::get | Cue::let);
  const Item* money = gist.amount({Measure::rp});
  if (money == nullptr && gist.has(Cue::give | Cue::send)) money = gist.amount({Measure::bare});
  const bool speaks_of_money = std::ranges::any_of(
      gist.items, [](const Item& item) { return item.word().is(Term::measure, Measure::rp); });
  if (money == nullptr ? !gist.has(Cue::give) && !(is_said && speaks_of_money)
                       : !is_said && !gist.has(Cue::move | Cue::wish) && gist.unknown > 2)
    return;
  if (gist.factions.empty() &&
      (money == nullptr || money->measure != Measure::rp || !gist.has(Cue::give | Cue::send) ||
       !gist.own.empty() || !gist.places.empty() || gist.has(cues::goods)))
    return;
  Candidate& candidate =
      proposals.add(is_said ? said : implied, with_a_faction | Cue::give | Cue::send | Cue::spend);
  const std::optional<int> rp = candidate.count(money);
  const std::vector<FactionId> factions = take_factions(candidate, gist);
  constexpr std::string_view example = "Give 2 RP to <faction>";
  if (!rp) candidate.lacks("how many RP", example);
  if (factions.empty()) candidate.lacks("who is to have them", example);
  if (factions.size() > 1 && !gist.has(Cue::each)) candidate.lacks("how the RP are shared", example);
  for (const FactionId faction : factions) candidate.give(Give{faction, rp.value_or(1)});
}

void alliance(Proposals& proposals) {
  const Gist& gist = proposals.gist;
  const bool at_council = proposals.scene.at_council();
  const bool ends = gist.has(Cue::renounce) ||
                    (at_council && gist.has(Cue::shed | Cue::discard | Cue::disband)) ||
                    (gist.has(Cue::cancel) && gist.has(Cue::ally));
  const bool renews = at_council && gist.has(Cue::renew | Cue::keep | Cue::go_on | Cue::merge) &&
                      gist.unknown <= (gist.has(Cue::he) ? 0 : 1);
  if (!gist.has(Cue::ally) && !(ends && gist.unknown <= 1) && !renews) return;
  if (gist.factions.empty() && !gist.has(Cue::ally) && !(gist.has(Cue::all) && gist.has(Cue::renounce)))
    return;
  Candidate& candidate =
      proposals.add(said, with_a_faction | Cue::ally | Cue::merge | Cue::send | Cue::vague | Cue::give |
                              Cue::renounce | Cue::shed | Cue::discard | Cue::disband);
  const std::vector<FactionId> factions = take_factions(candidate, gist);
  for (const FactionId faction : factions)
    candidate.give(ends ? Deed(Renounce{faction}) : Deed(Ally{faction}));
  if (!factions.empty()) return;
  if (ends && gist.has(Cue::all) && gist.has(Cue::renounce) && !gist.has(Cue::with))
    return candidate.give(Renounce{});
  const std::set<FactionId>& allies = proposals.scene.state[proposals.writer()].allies;
  for (const FactionId ally : allies) candidate.give(ends ? Deed(Renounce{ally}) : Deed(Ally{ally}));
  // "Renew my alliance" can mean only the one that there is.
  const bool is_plain =
      gist.has(Cue::renew | Cue::keep | Cue::go_on | Cue::likewise) && !ends && gist.unknown == 0;
  if (!is_plain || allies.empty())
    candidate.lacks("with whom", ends ? "End the alliance with <faction>" : "Ally with <faction>");
}

void passage(Proposals& proposals) {
  const Gist& gist = proposals.gist;
  const bool revokes = gist.has(Cue::renounce | Cue::cancel);
  if (!gist.has(Cue::let | Cue::give) && !revokes) return;
  Candidate& candidate =
      proposals.add(said + 1, with_a_faction | Cue::passage | Cue::give | Cue::renounce | Cue::sail);
  std::vector<FactionId> factions = take_factions(candidate, gist);
  for (const Item* fleets : gist.rivals) {
    if (fleets->faction) factions.push_back(candidate.use(fleets)->faction.value_or(FactionId{}));
  }
  if (factions.empty()) return proposals.all.pop_back();
  for (const Item* ours : gist.own) candidate.use(ours);
  for (const FactionId faction : factions) candidate.give(LetPass{faction, revokes});
}

}  // namespace

void propose_diplomacy(Proposals& proposals) {
  if (proposals.gist.has(Cue::passage)) passage(proposals);
  gift(proposals);
  alliance(proposals);
}

}  // namespace cursus::map_campaign::reader
