#include <array>

#include "games/map_campaign/model/state.hpp"
#include "games/map_campaign/reader/words/vocabulary.hpp"

namespace cursus::map_campaign::reader {

std::span<const CueEntry> nouns() {
  static constexpr auto table = std::to_array<CueEntry>({
      {Cue::temple, "temple/temples, shrine, shrines, sanctuary"},
      {Cue::stronghold,
       "stronghold, strongholds, fort, forts, fortress, fortresses, fortification, fortifications, wall, "
       "walls, defences, defenses, castle, castles, citadel, rampart, ramparts, bastion, level one/1 "
       "stronghold/fort, hillfort, hill fort, keep and walls, palisade, sh"},
      {Cue::games, "games, olympics, circus, circuses, festival, chariot races, gladiators, races"},
      {Cue::train,
       "siege train/trains, siegetrain, siege engines/equipment/gear/kit/machines/machine, catapults, a/the "
       "train"},
      {Cue::pirates, "pirate, pirates, pirate fleet/ cu/cus, pirate ship/ships/fleet, corsairs, privateers"},
      {Cue::card, "event/ card/cards, event"},
      {Cue::passage,
       "to/ pass through/by/freely/unmolested, to pass, free/safe/ passage, to/ sail past/through"},
      {Cue::general, "general, commander, admiral"},
      {Cue::honour, "battle/ honour/honor/honours/honors, commander/command/ ability, reward, his/its roll"},
      {Cue::unreliable, "unreliable status/, unreliability"},
      {Cue::newer, "new/newer/latest battle/commander/ honour/honor/ability/one"},
      {Cue::older, "old/older/existing/current/original/present battle/commander/ honour/honor/ability/one"},
      {Cue::leader,
       "its/the/his spare/other/ general stays/staying/serves/serving/ on/ as a/ leader/subordinate, its/the "
       "spare/other/ general becomes/becoming a leader/subordinate"},
      {Cue::usual, "usual units"},
      {Cue::battle, "sea/naval/land/tabletop/open/ battle, game, engagement, the fight"},
      {Cue::result, "battle/reported/ result/results/report, outcome, concession"},
      {Cue::ruling, "ruling, verdict"},
      {Cue::coordinator, "coordinator, co ordinator, umpire, referee, gm"},
      {Cue::myself, "myself"},
      {Cue::capital, "capital, capitol"},
      {Cue::soldiers,
       "lads, boys, men, troops, lot, chaps, host, force, guys, soldiers, stack, mob, horde, blokes, "
       "fellows, fellas, column, contingent, detachment, bunch, besiegers"},
      {Cue::victory,
       "win, wins, winning, won, victorious, victory, successful, prevail, prevails, triumphs, carry/carries "
       "the day, goes/go well, goes/go my/our way"},
      {Cue::defeat,
       "lose, loses, losing, lost, beaten, defeated, defeat, goes/go badly/wrong, goes/go against me/us/him, "
       "the worst happens/comes, routed, thrashed, pushed back"},
      {Cue::condition | Cue::victory, "on/upon a/ victory/win/winning"},
      {Cue::condition | Cue::defeat, "on/upon a/ defeat/losing"},
      {Cue::laurels, "laurels, laurel, petition the/ gods/, petition to the gods"},
      {Cue::dispute, "dispute, disputes, disputed, contest, challenge, reject, object to, disagree with"},
      {Cue::christen, "name, rename, call, christen, dub"},
      {Cue::named, "named, renamed, called, known as, christened"},
      {Cue::orders, "order, orders, plan, plans, sheet, instructions, purchases, diplomacy, subject, re"},
      {Cue::last_mail,
       "last/previous/earlier/prior/latest/other/first "
       "mail/email/message/note/letter/msg/text/missive/dispatch/post, last/previous/earlier e mail, my "
       "last, my last one, my previous, what i just/ sent, that email/mail/message, mail/email/message i "
       "just/ sent, that/the/my last one, former/earlier letter, previous"},
  });
  return table;
}

std::span<const Entry> forces_and_measures() {
  static constexpr auto table = std::to_array<Entry>({
      {Term::force, ForceKind::army, "army"},
      {Term::force, ForceKind::fleet, "fleet, navy, flt, squadron, flotilla, armada"},
      {Term::force, ForceKind::garrison, "garrison, garr, gar"},
      {Term::forces, ForceKind::army, "armies, armys"},
      {Term::forces, ForceKind::fleet, "fleets, navies, ships, boats, galleys, triremes, sailors"},
      {Term::forces, ForceKind::garrison, "garrisons"},
      {Term::forces, any_kind, "forces, units, troops, armies and fleets, fleets and armies"},

      {Term::measure, Measure::cu,
       "cu/cus, c u, combat unit/units, troops, men, reinforcements, lads, soldiers, unit, units, strength"},
      {Term::measure, Measure::ships,
       "fleet/naval/navy cu/cus, cu/cus of new/ ships/galleys/boats, ship, ships, boat, boats, galley, "
       "galleys, trireme, triremes, hull, hulls, warship, warships, quinquereme, quinqueremes"},
      {Term::measure, Measure::rp,
       "rp, rps, r p, resource point/points, resources, gold, talents, coins, money, cash, quid"},
      {Term::measure, Measure::points, "point/points, pts, pt, ap"},
      {Term::measure, Measure::level, "level, levels, fp, fps, fortification point/points"},
      {Term::measure, Measure::stands, "stand, stands, base, bases"},

      {Term::era, -1, "bc, bce, b c"},
      {Term::era, 1, "ad"},
  });
  return table;
}

}  // namespace cursus::map_campaign::reader
