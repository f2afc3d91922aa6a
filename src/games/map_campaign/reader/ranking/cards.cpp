#include <fmt/core.h>

#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/ranking/candidates.hpp"

namespace cursus::map_campaign::reader {
namespace {

/// A card is played with many verbs: "hit him with the Plague", "give Army-1 the Mercenaries".
constexpr Cues playing =
    cues::buying | Cue::play | Cue::card | Cue::let | Cue::take | Cue::support | Cue::vague | Cue::go_on;

class CardPlay {
 public:
  CardPlay(Proposals& proposals, const Item& card)
      : gist_(proposals.gist),
        scene_(proposals.scene),
        writer_(proposals.writer()),
        card_(scene_.pack[card.card]),
        candidate_(proposals.add(said + 1, playing | (card.role.has(Cue::with) ? Cue::attack : Cues{}))),
        play_{card.card} {
    candidate_.use(&card);
  }

  void aim() {
    const bool on_battle =
        (gist_.has(Cue::battle) && !scene_.state.battles.empty()) || !gist_.battles.empty();
    if (on_battle) play_.battle = take_battle(candidate_, gist_, scene_);
    for (const Item* amount : gist_.amounts) {
      if (amount->measure == Measure::rp || amount->role.has(Cue::sake | Cue::goal)) candidate_.use(amount);
    }
    switch (aim_of(card_.effect)) {
      case Aim::nothing: break;
      case Aim::faction: at_faction(); break;
      case Aim::territory:
      case Aim::sea: at_place(); break;
      case Aim::own_unit: at_unit(); break;
      case Aim::land_force:
      case Aim::army:
      case Aim::own_army: return at_force(on_battle);
    }
    candidate_.give(play_);
  }

 private:
  void lacks(std::string_view what, std::string_view target) {
    candidate_.lacks(what, fmt::format("Play {} on {}", card_.name, target));
  }

  void at_faction() {
    candidate_.explains |= Cue::ally | Cue::renounce;
    if (gist_.factions.size() != 1) return lacks("on whom", "<faction>");
    play_.faction = candidate_.use(gist_.factions.front())->faction;
  }

  void at_place() {
    candidate_.explains |= Cue::stronghold;
    const bool wants_sea = aim_of(card_.effect) == Aim::sea;
    for (const Item* place : gist_.places) {
      const bool is_better = !play_.place || (!place->faction && candidate_.used.back()->faction);
      if (is_better) play_.place = candidate_.use(place)->place;
    }
    for (const Named* forces : {&gist_.rivals, &gist_.own}) {
      for (const Item* item : *forces) {
        const Force* force =
            item->forces.size() == 1 ? find_force(scene_.state, item->forces.front()) : nullptr;
        if (force == nullptr || force->at != play_.place.value_or(force->at)) continue;
        play_.place = force->at;
        candidate_.use(item);
      }
    }
    if (play_.place) return;
    lacks("where", wants_sea ? "<sea>" : "<territory>");
    for (const Force* force : scene_.own_forces())
      candidate_.give(Play{.card = play_.card, .place = force->at});
  }

  void at_unit() {
    if (gist_.names_one_force()) play_.force = candidate_.use(gist_.own.front())->forces.front();
    if (gist_.units.size() != 1 || gist_.units.front()->count > 1) return lacks("which one unit", "u3");
    const Item& unit = *candidate_.use(gist_.units.front());
    play_.unit = unit.id.empty() ? type_name(scene_.pack, writer_, unit.type) : unit.id;
  }

  /// A rival's Army-1 and the writer's own are both "Army-1", so a card that does harm must say whose.
  std::vector<ForceRef> named_targets(bool harms) {
    if (!gist_.rivals.empty() && (harms || gist_.own.empty()))
      return candidate_.use(gist_.rivals.front())->forces;
    if (gist_.own.empty()) return {};
    const Item& own = *candidate_.use(gist_.own.back());
    if (!harms || own.faction) return own.forces;
    std::vector<ForceRef> theirs;
    for (const Force& force : scene_.state.forces) {
      const bool is_like = !own.forces.empty() && force.kind == own.forces.front().kind &&
                           (own.forces.size() > 1 || force.number == own.forces.front().number);
      if (is_like && force.faction != writer_) theirs.push_back(force.ref());
    }
    if (gist_.factions.empty() && gist_.places.empty()) lacks("whose force", "<faction>'s Army-1");
    return theirs;
  }

  std::vector<ForceRef> targets() {
    const bool harms = harms_a_force(card_.effect);
    std::vector<ForceRef> refs = named_targets(harms);
    if (refs.empty() && gist_.own.empty() && gist_.rivals.empty()) {
      const auto is_led = [&](const Force& force) {
        return gist_.units.size() == 1 && force.faction == writer_ && force.general &&
               force.general->id == gist_.units.front()->id;
      };
      for (const Force& force : scene_.state.forces) {
        if (is_led(force)) return candidate_.use(gist_.units.front()), std::vector{force.ref()};
        if (force.cu > 0 && force.kind != ForceKind::fleet && (force.faction != writer_) == harms)
          refs.push_back(force.ref());
      }
      if (gist_.factions.empty() && gist_.places.empty()) return {};
    }
    narrow(refs, gist_.factions,
           [](const Item& name, const Force& force) { return name.faction == force.faction; });
    narrow(refs, gist_.places, [](const Item& name, const Force& force) { return name.place == force.at; });
    return refs;
  }

  /// Keeps the forces that fit a name, if any do.
  template <class Fits>
  void narrow(std::vector<ForceRef>& refs, const Named& names, Fits fits) {
    for (const Item* name : names) {
      std::vector<ForceRef> fitting = refs;
      std::erase_if(fitting, [&](const ForceRef& ref) {
        const Force* force = find_force(scene_.state, ref);
        return force == nullptr || !fits(*name, *force);
      });
      if (fitting.empty() || contains(candidate_.used, name)) continue;
      refs = std::move(fitting);
      candidate_.use(name);
    }
  }

  void offer_targets() {
    const bool harms = harms_a_force(card_.effect);
    const std::vector<const Force*> ours = scene_.own_forces();
    for (const Force& force : scene_.state.forces) {
      const auto is_beside = [&](const Force* own) {
        return own->at == force.at || contains(scene_.pack[own->at].land, force.at);
      };
      if (force.kind != ForceKind::army || (force.faction != writer_) != harms ||
          std::ranges::none_of(ours, is_beside))
        continue;
      Play play = play_;
      play.force = force.ref();
      candidate_.give(std::move(play));
    }
  }

  void at_force(bool on_battle) {
    const bool is_named = !gist_.own.empty() || !gist_.rivals.empty();
    const std::vector<ForceRef> refs = on_battle && !is_named ? std::vector<ForceRef>{} : targets();
    if (refs.size() != 1 && !(on_battle && refs.empty()))
      lacks("which force", harms_a_force(card_.effect) ? "<faction>'s Army-1" : "Army-1");
    for (const Item* place : gist_.places) {
      if (!contains(candidate_.used, place) && place->role.has(Cue::in | Cue::on) &&
          candidate_.problem.empty())
        candidate_.problem = "No such force is there. Leave the place out, or name the force that is there.";
    }
    if (refs.empty()) candidate_.give(play_);
    if (refs.empty() && !on_battle) offer_targets();
    for (const ForceRef& ref : refs) {
      play_.force = ref;
      candidate_.give(play_);
    }
  }

  const Gist& gist_;
  const Scene& scene_;
  FactionId writer_;
  const Card& card_;
  Candidate& candidate_;
  Play play_;
};

/// "Play the card", "discard one"
void offer_the_hand(Proposals& proposals, bool discards) {
  const Gist& gist = proposals.gist;
  const bool is_strange = gist.stranger != nullptr && gist.beside(*gist.stranger, -1).word().text == "play";
  if (gist.has(Cue::card) ? !discards && !gist.has(Cue::play) : !is_strange) return;
  Candidate& candidate = proposals.add(implied, playing | Cue::discard | Cue::shed);
  candidate.lacks("which card", discards ? "Discard <card>" : "Play <card> on <target>");
  for (const Item* force : gist.own) candidate.use(force);
  const bool names_one = gist.names_one_force() && !gist.own.front()->means_all;
  for (const CardId card : proposals.scene.state[proposals.writer()].hand) {
    Play play{card};
    if (names_one && aim_of(proposals.scene.pack[card].effect) == Aim::own_army)
      play.force = gist.own.front()->forces.front();
    candidate.give(discards ? Deed(Discard{card}) : play);
  }
}

void discard(Proposals& proposals) {
  Candidate& candidate = proposals.add(
      said + 1, Cue::discard | Cue::shed | Cue::disband | Cue::card | Cue::send | Cue::let | Cue::move);
  for (const Item* card : proposals.gist.cards) {
    if (card == proposals.gist.cards.front() || card->is_listed)
      candidate.give(Discard{candidate.use(card)->card});
  }
}

}  // namespace

void propose_cards(Proposals& proposals) {
  const Gist& gist = proposals.gist;
  const bool discards = gist.has(Cue::discard | Cue::shed | Cue::disband) ||
                        (gist.has(Cue::send) && !gist.cards.empty() &&
                         gist.beside(*gist.cards.back(), 1).word().text == "away");
  if (gist.cards.empty()) return offer_the_hand(proposals, discards);
  if (discards) return discard(proposals);
  const Item& card = *gist.cards.front();
  const bool is_aimed = gist.beside(card, 1).has(Cue::on) || !gist.own.empty() || !gist.rivals.empty() ||
                        !gist.places.empty() || !gist.factions.empty();
  const bool is_held = contains(proposals.scene.state[proposals.writer()].hand, card.card);
  const bool is_said =
      gist.has(Cue::play | Cue::card) ||
      (is_held && gist.has(playing | Cue::polite | Cue::wish | Cue::please) && gist.unknown <= 3);
  if (is_said || gist.unknown <= (is_aimed && is_held ? 4 : 0)) CardPlay(proposals, card).aim();
}

}  // namespace cursus::map_campaign::reader
