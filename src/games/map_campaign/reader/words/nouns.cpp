#include <array>

#include "games/map_campaign/model/state.hpp"
#include "games/map_campaign/reader/words/vocabulary.hpp"

namespace cursus::map_campaign::reader {

std::span<const Entry> nouns() {
  static constexpr auto table = std::to_array<Entry>({
      {Term::force, ForceKind::army, "army"},
      {Term::force, ForceKind::fleet, "fleet, navy, flt, squadron"},
      {Term::force, ForceKind::garrison, "garrison"},
      {Term::forces, ForceKind::army, "armies, armys"},
      {Term::forces, ForceKind::fleet, "fleets, navies, ships"},
      {Term::forces, ForceKind::garrison, "garrisons"},
      {Term::forces, any_kind, "forces, force, units, troops, armies and fleets, fleets and armies"},

      {Term::noun, Noun::cu,
       "army/ cu/cus, c u, combat unit/units, cu/cus of troops, troops, men, reinforcements"},
      {Term::noun, Noun::ships, "fleet/naval/navy cu/cus, cu/cus of ships, ship, ships"},
      {Term::noun, Noun::rp, "rp, rps, r p, resource point/points, resources"},
      {Term::noun, Noun::points, "army/ point/points, pts, pt, ap"},
      {Term::noun, Noun::level, "level, levels, fp, fps, fortification point/points"},
      {Term::noun, Noun::pirates,
       "pirate, pirates, pirate fleet/ cu/cus, pirate ship/ships/fleet, cu/cus of pirates"},
      {Term::noun, Noun::stands, "stand, stands, base, bases"},
      {Term::noun, Noun::everything,
       "everything, everything it has, full strength/force, all its/his/their strength/might, the lot, "
       "all its/his/their/the/available/ cu/cus/men"},
      {Term::noun, Noun::rest, "rest, remainder, balance, remaining cu/cus"},
      {Term::noun, Noun::each, "each, apiece"},
      {Term::noun, Noun::us, "me, us, ourselves"},
      {Term::noun, Noun::temple, "temple/temples, temple/temples to/for the gods, shrine"},
      {Term::noun, Noun::stronghold,
       "stronghold, strongholds, fort, forts, fortress, fortresses, fortification, fortifications, walls, "
       "defences, defenses, city, level one/1 stronghold/fort"},
      {Term::noun, Noun::games, "olympic/gladiatorial/gladiator/ games, olympics"},
      {Term::noun, Noun::siege_train, "siege train/trains, siegetrain"},
      {Term::noun, Noun::by_sea,
       "by/via sea/ship/boat, over/across the/ sea/water, from the sea, ashore, amphibiously"},
      {Term::noun, Noun::it, "the territory/province/region/locals/natives"},
      {Term::noun, Noun::siege, "siege, subjugation"},
      {Term::noun, Noun::alliance,
       "formal/ alliance/alliances, offer/proposal of an/ alliance, pact, treaty, ally, allies, allied"},
      {Term::noun, Noun::nobody, "nobody, no one, noone, none, no formal/ alliance/alliances/allies"},
      {Term::noun, Noun::passage,
       "to/ pass, to/ pass through/by/freely/unmolested, free/safe/ passage, through, to/ sail past/through"},
      {Term::noun, Noun::card, "event/ card/cards, event"},
      {Term::noun, Noun::general, "general, commander"},
      {Term::noun, Noun::honour,
       "battle/ honour/honor/honours/honors, commander/command/ ability, reward, upgrade, roll"},
      {Term::noun, Noun::unreliable, "unreliable status/, unreliability"},
      {Term::noun, Noun::newer, "new/newer/latest battle/commander/ honour/honor/ability/one, newer"},
      {Term::noun, Noun::older,
       "old/older/existing/current/original/present battle/commander/ honour/honor/ability/one, old, older"},
      {Term::noun, Noun::campaign, "campaign"},
      {Term::noun, Noun::vassal, "vassal, vassalage"},
      {Term::noun, Noun::battle, "sea/naval/land/tabletop/open/ battle, fight, game, engagement"},
      {Term::noun, Noun::result, "battle/reported/ result/results/report, outcome, concession"},
      {Term::noun, Noun::ruling, "ruling, verdict, decision"},
      {Term::noun, Noun::dice, "dice, dice roll/rolls"},
      {Term::noun, Noun::delay,
       "for/by/ a/one turn/season, until/till/to/for the/our/a/ next/ club night, "
       "until/till/to the/ next turn/season"},
      {Term::noun, Noun::stand_in, "stand in, standin, proxy, substitute"},
      {Term::noun, Noun::deputy, "deputy"},
      {Term::noun, Noun::coordinator, "coordinator, co ordinator, umpire, referee, gm"},
      {Term::noun, Noun::usual_units, "usual units"},
      {Term::noun, Noun::myself, "myself"},
      {Term::noun, Noun::spare_general_stays,
       "keeping/ its/the spare/other/ general stays/staying/serves/serving/ on/ as a/ leader/subordinate, "
       "its/the spare/other/ general becomes/becoming a leader/subordinate"},

      {Term::era, -1, "bc, bce, b c"},
      {Term::era, 1, "ad"},

      {Term::outcome, Outcome::victory,
       "win, wins, winning, victorious, victory, a win/victory, successful, prevails, triumphs"},
      {Term::outcome, Outcome::defeat, "lose, loses, losing, beaten, defeated, defeat, a loss/defeat"},
      {Term::won, "won, win, wins, victorious, prevailed, triumphed, carried/won the day"},
      {Term::lost, "lost, lose, loses, losing, for/with/at the loss/cost of, suffered"},
      {Term::beat, "beat, beats, defeated, defeats, routed, crushed, thrashed, smashed, won against/over"},
      {Term::lost_to, "lost to/against, beaten/defeated/routed/crushed by"},
      {Term::drew, "draw, drawn, drew, tie, tied, stalemate, ended in a draw/tie/stalemate, nobody won"},
      {Term::victory, "a/ victory/win, winner, victor"},
      {Term::defeat, "defeat, loser, beaten, defeated, routed"},
      {Term::losses, "losses, loss, casualties"},
      {Term::destroyed, "destroyed, killed, eliminated, wiped out, lost, sunk, slain, died, fell, dead"},
      {Term::decisive,
       "decisive, decisively, narrow, narrowly, close, crushing, glorious, great, easy, easily, handily, "
       "convincingly, badly, hard fought, sadly, alas, unfortunately, in the end, on my/our/either side"},
      {Term::has, "has, have, report, reports"},
      {Term::none,
       "none, nothing, nil, no units/stands/cu/ships/troops, with/ no other/further/ losses/loss/casualties, "
       "without losses/loss/casualties, both sides lost nothing"},

      {Term::laurels, "laurels, laurel, petition the/ gods/, petition to the gods"},
      {Term::dispute, "dispute, disputes, disputed, contest, challenge, reject, object to, disagree with"},
      {Term::christen, "name, rename, call, christen, dub"},
      {Term::named, "named, renamed, called, known as, christened"},
  });
  return table;
}

}  // namespace cursus::map_campaign::reader
