#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/sheet/lines.hpp"
#include "games/map_campaign/reader/weighing/gist.hpp"

// A sentence is first cut wherever an idea may end, and the cuts that leave half an order are then mended.
namespace cursus::map_campaign::reader {
namespace {

using ItemKind = Item::Kind;

bool has_object(Items items) {
  return any_of(cues_in(items), cue::goods) || has_kind(items, ItemKind::name) ||
         has_kind(items, ItemKind::card) || has_kind(items, ItemKind::amount);
}

class Cutter {
 public:
  Cutter(Items items, const Scene& scene)
      : items_(items), words_(words_in(items)), council_(scene.state.season() == Season::council) {}

  std::vector<Stretch> cut() {
    for (at_ = 0; at_ < items_.size(); ++at_) {
      const Item& item = items_[at_];
      const auto offset = static_cast<std::size_t>(item.words.data() - words_.data());
      const bool whole = !now_.items.empty() &&
                         (has_object(now_.items) || has_kind(now_.items, ItemKind::own)) &&
                         !(now_.items.back().kind == ItemKind::amount && item.has(cue::goods));
      if (whole && item.word().gap >= Gap::line && may_end_before(words_, offset) && opens_order(item))
        begin(0, depth_ > 0);
      if (item.kind == ItemKind::mark) {
        punctuate(item.word());
      } else if (item.has(cue::joint | cue::contrast | cue::reason)) {
        const bool goes_on = now_.is_aside && item.has(cue::joint) && !opens_order(next(1));
        begin(item.cues, item.has(cue::reason) || goes_on || depth_ > 0);
      } else {
        if (gives_purpose(item)) begin(cue::reason, true);
        const bool explains =
            item.has(cue::condition) && any_of(now_.opener, cue::reason) && now_.items.empty();
        if (!explains && breaks_before(item))
          begin(item.cues & (cue::condition | cue::instead_of), depth_ > 0);
        now_.items.push_back(item);
      }
    }
    begin(0, false);
    return std::move(all_);
  }

 private:
  [[nodiscard]] const Item& next(std::size_t count) const {
    std::size_t at = std::min(at_ + count, items_.size() - 1);
    while (at + 1 < items_.size() && items_[at].word().is_any({Term::the, Term::my})) ++at;
    return items_[at];
  }
  [[nodiscard]] bool opens_order(const Item& item) const {
    return item.kind == ItemKind::own || item.kind == ItemKind::card ||
           item.has(cue::play | cue::cancel | cue::change) ||
           (council_ && (item.has(cue::deeds) || item.kind == ItemKind::amount));
  }

  void begin(Cues opener, bool is_aside) {
    if (now_.items.empty()) {
      opener |= now_.opener & (cue::then | cue::contrast);
    } else {
      all_.push_back(std::move(now_));
    }
    now_ = {.opener = opener, .is_aside = is_aside, .sentence = sentence_};
  }

  void punctuate(const Word& mark) {
    if (mark.is(Term::open)) ++depth_;
    if (mark.is(Term::close)) depth_ = std::max(0, depth_ - 1);
    begin(0, depth_ > 0);
    if (!mark.is_any({Term::stop, Term::question})) return;
    // The dots of "Army-1 ... hold" end nothing.
    const bool leads_on = mark.end - mark.begin > 2 && !all_.empty() && all_.back().items.size() == 1;
    if (leads_on) return;
    for (Stretch& stretch : all_) {
      if (stretch.sentence == sentence_ && (depth_ == 0 || stretch.is_aside))
        stretch.is_asked = mark.is(Term::question);
    }
    if (depth_ == 0) now_.sentence = ++sentence_;
  }

  /// "(moves to Epirus) to cover the border"
  [[nodiscard]] bool gives_purpose(const Item& item) const {
    const Cues cues = cues_in(now_.items);
    const bool whole = any_of(cues, cue::siege | cue::recruit | cue::hold | cue::temple) ||
                       (has_object(now_.items) && any_of(cues, cue::deeds | cue::leaving));
    if (item.word().text != "to" || item.cues != cue::filler || !whole || at_ + 1 == items_.size())
      return false;
    const Item& after = items_[at_ + 1];
    return after.kind == ItemKind::word &&
           !after.word().is_any({Term::the, Term::my, Term::a, Term::land_of}) &&
           !after.has(cue::merge | cue::absorb | cue::siege | cue::fortify | cue::recruit) &&
           !(after.has(cue::travel | cue::build) && !has_kind(now_.items, ItemKind::name) &&
             !has_kind(now_.items, ItemKind::card) && !any_of(cues, cue::goods));
  }

  /// Where orders run together with nothing between them.
  [[nodiscard]] bool breaks_before(const Item& item) const {
    if (item.has(cue::condition | cue::instead_of)) return true;
    if (now_.items.empty()) return false;
    const Cues cues = cues_in(now_.items);
    const Item& last = now_.items.back();
    if (any_of(now_.opener, cue::condition))
      return last.word().is_any({Term::outcome, Term::won, Term::lost}) &&
             !item.word().is(Term::preposition) && !item.word().is(Term::the);
    if (item.has(cue::negation))
      return (has_object(now_.items) || last.kind == ItemKind::own) && item.word().text == "not" &&
             (next(1).names_something() || next(1).word().is_any({Term::preposition, Term::a}) ||
              next(1).has(cue::goods));
    if (item.has(cue::retract | cue::correct)) return has_object(now_.items) && any_of(cues, cue::deeds);
    const bool has_own = has_kind(now_.items, ItemKind::own);
    const auto governor = std::find_if(now_.items.rbegin(), now_.items.rend(), [](const Item& word) {
      return !word.word().is_any({Term::the, Term::my});
    });
    const bool governed = governor != now_.items.rend() && governor->word().is(Term::preposition);
    if (item.kind == ItemKind::own) {
      const bool wants_two = any_of(cues, cue::merge | cue::absorb | cue::carry | cue::correct) ||
                             (any_of(cues, cue::take | cue::move) && !has_kind(now_.items, ItemKind::name));
      const auto named = std::ranges::count(now_.items, ItemKind::own, &Item::kind);
      const bool acts = next(1).has(cue::verbs) && !governed && has_object(now_.items);
      return (has_own && !governed && (!wants_two || named > 1) &&
              (any_of(cues, cue::deeds) || has_object(now_.items))) ||
             (acts && !any_of(cues, cue::hedge | cue::reported | cue::negation | cue::play | cue::later) &&
              (now_.is_aside || any_of(cues, cue::statement | cue::ally)));
    }
    if (item.kind == ItemKind::amount)
      return council_ && !governed &&
             ((has_kind(now_.items, ItemKind::amount) && (has_own || last.unit == Noun::ships)) ||
              (any_of(cues, cue::ally) && last.faction));
    const Cues opens =
        cue::play | cue::discard | (council_ ? cue::build | cue::ally | cue::disband | cue::give : 0);
    return item.has(opens) && !item.has(cue::past) && !governed && !last.word().is(Term::modal) &&
           any_of(cues, cue::verbs) && has_object(now_.items) && !any_of(cues, cue::cancel | cue::negation) &&
           (last.names_something() || last.has(cue::goods)) && item.word().text != "alliance";
  }

  Items items_;
  Words words_;
  bool council_;
  std::vector<Stretch> all_;
  Stretch now_;
  std::size_t at_ = 0;
  int depth_ = 0;
  int sentence_ = 0;
};

/// Whether `second`, which is the gist of `next`, gives what `first` lacks.
bool supplies_a_part(const Gist& first, const Gist& second, const Stretch& next, bool plain,
                     const Scene& scene) {
  if (first.has(cue::statement | cue::past | cue::cancel | cue::negation) || first.foreign) return false;
  const bool only_subject =
      !first.has(cue::deeds | cue::likewise) && first.places.empty() && first.unknown <= 1;
  if (only_subject && !first.own.empty() && !first.has(cue::negation | cue::correct))
    return second.own.empty() || (!first.cu && (any_of(next.opener, cue::joint) || !second.has(cue::deeds)) &&
                                  (!second.cu || second.has(cue::travel)));
  // "2 CU for Army-1 and Army-2" does not say how they are shared.
  if (first.cu && scene.state.season() == Season::council && any_of(next.opener, cue::joint) &&
      next.items.size() == 1 && !second.own.empty())
    return true;
  // "Ally: Gaul", "Build: 2 CU for Army 1", "Plague - Rome's Army 2"
  if (first.has(cue::deeds) && !first.names_something() && first.unknown == 0 && !first.has(cue::temple) &&
      !second.has(cue::verbs) && second.names_something())
    return true;
  // "The fleet picks up Army 1 and lands it in Crete", "takes 6 CU and attacks"
  if (second.own.empty() && second.has(cue::travel) && first.places.empty() && !first.own.empty() &&
      first.has(cue::take | cue::carry | cue::leaving | cue::move |
                (first.own.size() > 1 && !second.has(cue::attack) ? cue::absorb : 0)))
    return true;
  if (second.has(cue::carry) && second.places.empty() && first.has(cue::travel)) return true;
  const bool wants_force = first.own.empty() &&
                           !first.has(cue::ally | cue::temple | cue::games | cue::stronghold) &&
                           second.own.size() == 1 && next.items.size() <= 3 && !second.has(cue::deeds) &&
                           !second.cu && second.places.empty() && !any_of(next.opener, cue::joint);
  const bool repeats = second.cu && (first.cu || second.ships) && scene.state.season() == Season::council;
  return (first.has(cue::deeds) || first.names_something()) &&
         (wants_force ||
          (plain && !repeats && (second.names_something() || second.rival || !second.units.empty())));
}

/// Whether `next` is more of the order that `stretch` has begun.
bool completes(const Stretch& stretch, const Stretch& next, const Scene& scene) {
  const Gist first = gist_of(stretch.items, scene);
  const Gist second = gist_of(next.items, scene);
  constexpr Cues apart = cue::negation | cue::statement | cue::past | cue::correct | cue::cancel |
                         cue::retract | cue::condition | cue::instead_of | cue::change;
  if (first.has(cue::cancel) && stretch.items.size() == 1 && stretch.sentence == next.sentence &&
      !second.has(apart | cue::verbs) && !next.is_aside)
    return second.names_something() || second.has(cue::goods);
  if (first.has(cue::condition | cue::instead_of) || second.has(apart) || second.foreign) return false;
  if (second.leave && second.own.empty() && first.has(cue::travel | cue::filler) && !second.has(cue::travel))
    return first.names_something() && !any_of(next.opener, cue::reason);
  if (stretch.sentence != next.sentence || any_of(next.opener, cue::then | cue::reason | cue::contrast))
    return false;
  const bool plain = second.unknown == 0 && !second.has(cue::deeds) && second.own.empty();
  const Force* force =
      first.own.size() == 1 && first.own[0].size() == 1 ? find_force(scene.state, first.own[0][0]) : nullptr;
  if (next.is_aside && force != nullptr && second.cu == force->cu && !first.has(cue::deeds)) return false;
  if (next.is_aside) return plain && !second.rp && (second.cu || second.rival) && !second.bare_number;
  return supplies_a_part(first, second, next, plain, scene);
}

}  // namespace

std::vector<Stretch> stretches_of(Items items, const Scene& scene) {
  std::vector<Stretch> all;
  std::optional<std::size_t> open;
  for (Stretch& next : Cutter(items, scene).cut()) {
    if (open && completes(all[*open], next, scene)) {
      std::ranges::move(next.items, std::back_inserter(all[*open].items));
      continue;
    }
    const bool says_nothing = !any_of(cues_in(next.items), cue::filler - 1) &&
                              std::ranges::none_of(next.items, &Item::names_something);
    if (!next.is_aside && !says_nothing) open = all.size();
    all.push_back(std::move(next));
  }
  return all;
}

}  // namespace cursus::map_campaign::reader
