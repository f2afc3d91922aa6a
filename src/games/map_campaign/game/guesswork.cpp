#include <nlohmann/json.hpp>

#include "cursus/core/keyed_dice.hpp"
#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/files/position.hpp"
#include "games/map_campaign/game/campaign.hpp"
#include "games/map_campaign/game/start.hpp"
#include "games/map_campaign/model/standard_start.hpp"
#include "games/map_campaign/rules/forces.hpp"

namespace cursus::map_campaign {
namespace {

/// A year's income on top of the starting treasury: enough for any likely order, and for upkeep.
int likely_treasury(const Pack& pack, const State& state, FactionId faction) {
  int rp = pack.figures.starting_rp;
  for (const PlaceId place : territories_of(state, faction)) rp += state[place].rp;
  return rp;
}

}  // namespace

/// It is built from the reader's view alone, so it cannot hold more than that does.
std::unique_ptr<Game> MapCampaign::as_known_to(std::string_view reader) const {
  State known = standard_start(*pack_);
  known.options = state_.options;
  known.over = state_.over;
  known.winners = state_.winners;
  const Json seen = view(reader);
  read_position(*pack_, Input(seen, "The view"), known);
  KeyedDice dice(Secret{}, Secret{});
  Turn guess(*pack_, known, dice, Time{}, "guess");
  for (const FactionId faction : factions_in_play(known)) {
    if ((*pack_)[faction].id == reader) continue;
    known[faction].rp = likely_treasury(*pack_, known, faction);
    muster_faction(guess, faction);
  }
  for (Battle& battle : known.battles) {
    // A rival's losses name units that the guessed rosters do not have.
    if (battle.filing && !(*pack_)[battle.at].is_sea) {
      const auto is_rivals = [&](const Loss& loss) { return (*pack_)[loss.faction].id != reader; };
      std::erase_if(battle.filing->result.losses, is_rivals);
      if (battle.filing->counter) std::erase_if(battle.filing->counter->losses, is_rivals);
    }
    prepare_for_the_table(guess, battle);
  }
  sweep_forces(known);
  return std::make_unique<MapCampaign>(pack_, std::move(known));
}

}  // namespace cursus::map_campaign
