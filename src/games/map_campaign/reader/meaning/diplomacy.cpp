#include "games/map_campaign/reader/meaning/meaning.hpp"
#include "games/map_campaign/reader/words/vocabulary.hpp"

// What one faction does about another.
namespace cursus::map_campaign::reader {
namespace {

/// "Rome and Gaul ally" names the writer too.
std::vector<FactionId> take_partners(Frame& frame) {
  std::vector<FactionId> partners = frame.factions(role::direct | role::with | role::to);
  const bool includes_writer =
      frame.clause().has(role::subject, [&](const Thing& thing) { return thing.faction == frame.writer(); });
  if (includes_writer) {
    for (const FactionId faction : frame.factions(role::subject)) {
      if (faction != frame.writer()) partners.push_back(faction);
    }
  }
  for (const Phrase& phrase :
       frame.take(role::any, [](const Thing& thing) { return thing.noun == Noun::alliance; })) {
    if (phrase.thing.owner && phrase.thing.owner != frame.writer()) partners.push_back(*phrase.thing.owner);
  }
  return partners;
}

}  // namespace

void read_alliance(Frame& frame) {
  frame.set_example(example_of(Verb::ally));
  frame.take(Noun::us, role::direct);
  const std::vector<FactionId> partners = take_partners(frame);
  if (partners.empty() && frame.take(Noun::nobody)) return frame.emit(Renounce{});
  if (partners.empty()) frame.lacks("with whom");
  for (const FactionId faction : partners) frame.emit(Ally{faction});
}

void read_renunciation(Frame& frame) {
  frame.set_example(example_of(Verb::renounce));
  const auto names_all = [](const Phrase& phrase) {
    return phrase.thing.noun == Noun::alliance && phrase.words.back().text.ends_with('s');
  };
  const bool all = std::ranges::any_of(frame.clause().phrases, names_all);
  const bool alliance = frame.clause().has(Noun::alliance) || frame.clause().has_any(role::with);
  const std::vector<FactionId> partners = take_partners(frame);
  if (!alliance) frame.lacks("what is to end");
  if (partners.empty() && all) return frame.emit(Renounce{});
  if (partners.empty()) frame.lacks("which alliance");
  for (const FactionId faction : partners) frame.emit(Renounce{faction});
}

void read_gift(Frame& frame) {
  frame.set_example(example_of(Verb::give));
  std::vector<FactionId> takers = frame.factions(role::direct | role::to);
  // "Ally with Gaul and give them 2 RP"
  const std::vector<Order>& before = frame.meant().orders;
  const Ally* ally = before.size() == 1 ? std::get_if<Ally>(&before.front().deed) : nullptr;
  if (takers.empty() && ally != nullptr && frame.take(Noun::it, role::direct | role::to))
    takers = {ally->faction};
  const int rp = frame.need(frame.amount(Noun::rp, role::direct | role::of), "how many RP");
  if (takers.empty()) frame.lacks("to whom");
  if (!frame.take(Noun::each) && takers.size() > 1) {
    frame.refuse("It is not clear how the RP are shared out. Add \"each\", or give each gift a sentence.");
  }
  for (const FactionId faction : takers) frame.emit(Give{faction, rp});
}

void read_passage(Frame& frame) {
  const bool revoke = frame.verb() == Verb::forbid || frame.verb() == Verb::renounce;
  frame.set_example(example_of(revoke ? Verb::forbid : Verb::let));
  constexpr Role whom = role::direct | role::to | role::sake | role::of | role::from;
  std::vector<FactionId> factions = frame.factions(whom);
  const auto is_navy = [](const Thing& thing) {
    return thing.force && thing.force->kind == ForceKind::fleet && !thing.force->number && !thing.force->at;
  };
  for (const Phrase& phrase : frame.take(whom, is_navy)) {
    if (const auto owner = phrase.thing.force.value_or(Mention{}).owner) factions.push_back(*owner);
  }
  if (!frame.take(Noun::passage) || factions.empty()) frame.lacks("whose fleets may pass");
  for (const FactionId faction : factions) frame.emit(LetPass{faction, revoke});
}

void read_vassalage(Frame& frame) {
  const bool stays = frame.verb() != Verb::quit;
  frame.set_example(example_of(stays ? Verb::serve : Verb::quit));
  frame.take(Noun::campaign);
  frame.take(Noun::battle, role::direct);
  const bool vassal = stays && frame.take(Noun::vassal);
  if (stays && !vassal) frame.lacks("that it is as a vassal");
  if (stays) frame.factions(role::to | role::of | role::direct);
  frame.emit(Quit{stays});
}

void read_nothing(Frame& frame) {
  frame.take(role::from | role::sake, [&](const Thing& thing) {
    return thing.noun == Noun::us || (thing.faction && thing.faction == frame.scene().writer);
  });
  if (frame.verb() == Verb::keep) frame.take(role::direct, [](const Thing& thing) { return !thing.force; });
  if (frame.verb() == Verb::nothing && frame.memory().headed) return read_hold(frame);
  frame.meant().no_orders =
      frame.meant().no_orders || frame.verb() == Verb::nothing || frame.verb() == Verb::finished;
  frame.meant().cancels = frame.meant().cancels || frame.verb() == Verb::cancel;
}

}  // namespace cursus::map_campaign::reader
