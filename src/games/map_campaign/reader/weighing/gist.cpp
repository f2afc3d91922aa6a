#include "games/map_campaign/reader/weighing/gist.hpp"

#include <utility>

#include "cursus/text/english.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/meaning/frame.hpp"

namespace cursus::map_campaign::reader {
namespace {

/// The word before an item, past any article.
const Item* governor_of(Items items, std::size_t at) {
  while (at > 0 && items[at - 1].kind == Item::Kind::word &&
         items[at - 1].word().is_any({Term::the, Term::my, Term::land_of}))
    --at;
  return at == 0 ? nullptr : &items[at - 1];
}

void note_amount(Gist& gist, const Item& item, bool left, const Scene& scene) {
  const auto set = [&](std::optional<int>& slot) {
    gist.misfit = gist.misfit || (slot && slot != item.count);
    slot = item.count;
  };
  if (!item.unit_type.empty()) {
    gist.misfit = gist.misfit || left;
    gist.units.push_back({.unit = type_name(scene.pack, scene.writer.value_or(FactionId{}), item.unit_type),
                          .count = item.count});
  } else if (item.unit == Noun::rp) {
    set(gist.rp);
  } else if (item.unit == Noun::level) {
    set(gist.levels);
  } else if (item.unit == Noun::points) {
    gist.misfit = true;
  } else if (item.unit != Noun::delay) {
    set(left ? gist.leave : gist.cu);
    gist.ships = gist.ships || item.unit == Noun::ships;
    gist.bare_number = item.unit == Noun::bare;
  }
}

/// Whether "is" or "has" at `at` only helps the verb after it: "is attacking", "is to be built".
bool helps_a_verb(Items items, std::size_t at) {
  if (items[at].word().text == "was" || items[at].word().text == "were") return false;
  for (const Item& next : items.subspan(at + 1)) {
    if (next.has(cue::verbs | cue::cancel))
      return !next.has(cue::past) || items[at].word().text == "be" ||
             (next.has(cue::build | cue::disband | cue::cancel) && items[at].word().text == "is");
    if (!next.word().is_any({Term::pad, Term::negation, Term::modal}) && next.word().text != "to") break;
  }
  return false;
}

void note_unknown(Gist& gist, Items items, std::size_t at, const Scene& scene) {
  const Item* before = governor_of(items, at);
  ++gist.unknown;
  const Word& word = items[at].word();
  const bool is_object =
      before != nullptr && (before->has(cue::travel | cue::siege | cue::fortify | cue::ally) ||
                            before->word().is(Term::preposition));
  const bool is_name = word.text.size() > 3 && word.text.front() >= 'a' &&
                       (!scene.in_lower_case(word) || !text::is_english(word.text));
  const bool named =
      std::ranges::any_of(items, [](const Item& other) { return other.kind == Item::Kind::name; });
  if (is_object && is_name && !named && !any_of(cues_in(items), cue::temple)) gist.misfit = true;
}

void note_word(Gist& gist, Items items, std::size_t at, const Scene& scene) {
  const Item& item = items[at];
  Cues cues = item.cues;
  const bool acted = gist.has(cue::verbs | cue::cancel | cue::correct);
  if (item.has(cue::statement) && (acted || helps_a_verb(items, at))) cues &= ~cue::statement;
  // "a temple be built", "I'd like Army 1 moved"
  const bool wished = std::ranges::any_of(items.first(at), [](const Item& earlier) {
    return (earlier.word().is_any({Term::urge, Term::be}) && earlier.word().text != "have") ||
           earlier.has(cue::polite);
  });
  if (item.has(cue::past) && (acted || (item.has(cue::verbs | cue::cancel) && wished) || item.has(cue::ally)))
    cues &= item.has(cue::ally) ? ~cue::past : acted ? Cues{0} : ~cue::past;
  // "Army-1 longs to attack", "waits to attack": what governs the verb is not known to be an order.
  if (item.has(cue::travel | cue::siege) && at > 1 && items[at - 1].word().text == "to" &&
      !gist.own.empty() && items[at - 2].kind == Item::Kind::word &&
      (items[at - 2].cues == 0 || items[at - 2].has(cue::hold)))
    cues |= cue::hedge;
  if (item.word().text == "have" && at == 1 && items[0].word().is(Term::we) && items.size() > 2 &&
      items[2].kind == Item::Kind::amount)
    cues |= cue::statement;
  gist.misfit = gist.misfit || (gist.has(cue::recruit) && (item.word().is(Term::unit_type) ||
                                                           item.word().is(Term::noun, Noun::general)));
  gist.cues |= cues;
  gist.plural = gist.plural || (item.has(cue::deeds) && item.word().text.ends_with('s'));
  gist.has_pronoun = gist.has_pronoun || item.word().is(Term::it);
  if (item.cues != 0 || item.kind == Item::Kind::mark) return;
  note_unknown(gist, items, at, scene);
}

void note_name(Gist& gist, Items items, std::size_t at, const Scene& scene) {
  const Item& item = items[at];
  const Item* before = governor_of(items, at);
  const bool governed = before != nullptr && before->word().is(Term::preposition);
  const bool leads = !governed && !gist.has(cue::deeds | cue::cancel | cue::correct) && gist.own.empty() &&
                     gist.cards.empty();
  const bool acts = any_of(cues_in(items.subspan(at + 1)), cue::verbs) && at + 1 < items.size() &&
                    items[at + 1].kind != Item::Kind::amount && items[at + 1].word().text != "alliance";
  if (item.faction == scene.writer && item.faction && !gist.has(cue::deeds) && gist.own.empty() && acts)
    return;
  const bool joined = at + 1 < items.size() && items[at + 1].word().is(Term::we);
  if (item.faction && leads && acts && !joined) gist.foreign = true;
  if (item.faction && item.faction != scene.writer && !contains(gist.factions, *item.faction))
    gist.factions.push_back(*item.faction);
  if (!item.place) return;
  const bool left = gist.leave && before != nullptr && !before->word().is(Term::preposition, role::to) &&
                    !before->has(cue::travel);
  if (left || (before != nullptr &&
               (before->word().is(Term::preposition, role::from) || before->has(cue::leaving)))) {
    gist.from = item.place;
  } else if (!contains(gist.places, *item.place)) {
    gist.places.push_back(*item.place);
    gist.directed = gist.directed || (before != nullptr && before->word().is(Term::preposition, role::to));
  }
}

}  // namespace

Gist gist_of(Items items, const Scene& scene) {
  Gist gist;
  bool leaving = false;
  for (std::size_t at = 0; at < items.size(); ++at) {
    const Item& item = items[at];
    const Items after = items.subspan(at + 1);
    switch (item.kind) {
      case Item::Kind::own:
        // "Theron leads the army"
        if (item.forces.size() > 1 && gist.own.size() == 1 && gist.own[0].size() == 1 &&
            contains(item.forces, gist.own[0][0]) && !gist.has(cue::merge))
          break;
        if (!contains(gist.own, item.forces)) gist.own.push_back(item.forces);
        break;
      case Item::Kind::rival:
        gist.foreign = gist.foreign || (!gist.has(cue::deeds | cue::cancel) && gist.own.empty() &&
                                        gist.cards.empty() && !has_kind(after, Item::Kind::card));
        gist.rival = item.forces;
        break;
      case Item::Kind::name: note_name(gist, items, at, scene); break;
      case Item::Kind::card: gist.cards.push_back(item.card); break;
      case Item::Kind::amount: {
        const bool stays = !after.empty() && (after.front().word().is_any({Term::stays, Term::behind}));
        if (at > 0 && items[at - 1].word().text == "to" && !gist.own.empty()) gist.cues |= cue::goal;
        note_amount(gist, item, std::exchange(leaving, false) || stays, scene);
        gist.cues |= item.cues;
        break;
      }
      case Item::Kind::word:
      case Item::Kind::mark:
        leaving = (leaving && !item.has(cue::travel)) ||
                  (item.has(cue::leaving) && !item.word().is(Term::behind)) ||
                  (item.has(cue::keep) && gist.has(cue::travel));
        note_word(gist, items, at, scene);
        break;
    }
  }
  // "Leave Army 3 where it is", "keep the fleet in port"
  if (gist.has(cue::leaving | cue::keep) && !gist.has(cue::deeds & ~cue::keep) && !gist.own.empty() &&
      !gist.leave && gist.cards.empty() && !gist.from)
    gist.cues |= cue::hold;
  return gist;
}

}  // namespace cursus::map_campaign::reader
