#include "games/map_campaign/reader/weighing/items.hpp"

#include <array>

#include "cursus/text/english.hpp"
#include "cursus/text/tokens.hpp"
#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign::reader {
namespace {

bool spelt_as(const Word& word, std::initializer_list<std::string_view> choices) {
  return contains(choices, word.text);
}

bool means_soldiers(const Word& word) {
  return spelt_as(word, {"lads", "boys", "men", "troops", "lot", "chaps", "host", "force", "forces", "guys",
                         "soldiers", "stack", "mob", "legions", "warriors", "horde", "one"});
}

class ItemFinder {
 public:
  ItemFinder(Words words, const Scene& scene) : words_(words), scene_(scene), cues_(cues_of(words)) {}

  std::vector<Item> all() {
    while (at_ < words_.size()) {
      if (!force() && !card() && !name() && !amount()) plain();
    }
    return std::move(items_);
  }

 private:
  [[nodiscard]] const Word& ahead(std::size_t count) const { return Cursor(words_).peek(at_ + count); }
  [[nodiscard]] const Item& behind(std::size_t count) const {
    static const Word nothing;
    static const Item none{.kind = Item::Kind::mark, .words = Words(&nothing, 1)};
    return count <= items_.size() ? items_[items_.size() - count] : none;
  }
  [[nodiscard]] bool opens_line() const { return at_ == 0 || ahead(0).gap >= Gap::line; }

  /// The item takes `size` words, and the place of the `absorbed` items before it.
  bool add(Item item, std::size_t size, std::size_t absorbed = 0) {
    const Word* first = absorbed == 0 ? &words_[at_] : behind(absorbed).words.data();
    items_.resize(items_.size() - absorbed);
    at_ += size;
    item.words = Words(first, words_.data() + at_);
    items_.push_back(std::move(item));
    return true;
  }

  [[nodiscard]] std::vector<ForceRef> fitting(const Mention& mention) const {
    std::vector<ForceRef> refs;
    for (const Force& force : scene_.state.forces) {
      const bool owned = mention.hostile ? force.faction != scene_.writer
                                         : force.faction == (mention.owner ? mention.owner : scene_.writer);
      if (owned && force.cu > 0 && force.kind == mention.kind.value_or(force.kind) &&
          force.at == mention.at.value_or(force.at) && force.number == mention.number.value_or(force.number))
        refs.push_back(force.ref());
    }
    return refs;
  }

  [[nodiscard]] std::optional<PlaceId> place_in(const Word& word) const {
    const auto place = word.value(Term::place);
    return place ? std::optional(PlaceId{static_cast<std::size_t>(*place)}) : shortened_place(word);
  }

  /// "Thr", "Athenians", "Adriatic": the one place in reach that the word may stand for.
  [[nodiscard]] std::optional<PlaceId> shortened_place(const Word& word) const {
    if (!scene_.writer || word.text.size() < 3 || (!word.senses.empty() && !word.mended)) return std::nullopt;
    const bool people = word.text.size() > 6 && word.text.ends_with("ians");
    // "A Syr-Arm", "F lev-aeg"
    const bool shorthand = word.text.size() == 3 && word.gap == Gap::none && &word != words_.data() &&
                           !scene_.in_lower_case(word);
    if (!people && !shorthand &&
        (word.text.size() > 5 || (text::is_english(word.text) && scene_.in_lower_case(word)) ||
         (text::is_english(word.text) && word.gap >= Gap::line)))
      return std::nullopt;
    const std::string stem = people ? word.text.substr(0, word.text.size() - 4) : word.text;
    std::optional<PlaceId> found;
    for (const Force* force : forces_of(scene_.state, *scene_.writer)) {
      std::vector<PlaceId> near = neighbours_of(scene_.pack, force->at);
      near.push_back(force->at);
      for (const PlaceId place : near) {
        if (!scene_.pack[place].id.starts_with(stem)) continue;
        if (found && found != place) return std::nullopt;
        found = place;
      }
    }
    return found;
  }

  [[nodiscard]] const Force* led_by(const Word& word) const {
    const auto index = word.value(Term::own_name);
    for (const Force& force : scene_.state.forces) {
      if (!force.general || force.general->name.empty()) continue;
      const OwnName* name = index ? &scene_.lexicon.own_names[static_cast<std::size_t>(*index)] : nullptr;
      if (name != nullptr && name->faction == force.faction && name->id == force.general->id) return &force;
    }
    return nullptr;
  }

  bool add_force(std::vector<ForceRef> forces, bool own, std::size_t size, std::size_t absorbed = 0) {
    // "Theron's army", "Army 1 (Theron)" and "the army of Theron" name one force, not two.
    for (std::size_t back = absorbed + 1; own && back <= absorbed + 3; ++back) {
      const Item& earlier = behind(back);
      if (earlier.kind == Item::Kind::own) {
        const bool narrows = forces.size() == 1 && contains(earlier.forces, forces.front());
        const bool repeats = earlier.forces.size() == 1 && contains(forces, earlier.forces.front());
        if (!narrows && !repeats) break;
        if (!narrows) forces = earlier.forces;
        if (behind(absorbed + 1).word().is(Term::open) && ahead(size).is(Term::close)) ++size;
        absorbed = back;
        break;
      }
      const Word& link = earlier.word();
      if (!link.is_any({Term::possessive, Term::open, Term::my}) &&
          !spelt_as(link, {"of", "under", "led by", "commanded by", "and", "his", "with", "general"}))
        break;
    }
    return add({.kind = own ? Item::Kind::own : Item::Kind::rival, .forces = std::move(forces)}, size,
               absorbed);
  }

  /// Reads what stands before "army": an owner, a place or a size. Gives how many items that is.
  std::size_t describe(Mention& mention, int& size_wanted) const {
    std::size_t used = 0;
    if (spelt_as(behind(1).word(), {"big", "biggest", "bigger", "main", "large", "largest", "larger",
                                    "strongest", "great", "grand"}))
      size_wanted = 1;
    if (spelt_as(behind(1).word(), {"small", "smallest", "smaller", "little", "weakest", "weak", "tiny"}))
      size_wanted = -1;
    if (size_wanted != 0) ++used;
    const bool owned = behind(used + 1).word().is(Term::possessive);
    const Item& before = behind(used + (owned ? 2 : 1));
    if (opens_line() && !spelt_as(before.word(), {"his", "their", "your"})) return 0;
    if (before.place && !mention.number && !fitting({.kind = mention.kind, .at = before.place}).empty() &&
        !behind(used + 2).has(cue::attack) && !behind(used + 2).word().is(Term::preposition, role::to)) {
      mention.at = before.place;
      return used + (owned ? 2 : 1);
    }
    const bool as_place = before.place && !owned && !has_kind(items_, Item::Kind::card);
    if (before.faction && !as_place &&
        !any_of(cues_in(Items(items_).last(std::min<std::size_t>(3, items_.size()))), cue::ally)) {
      mention.owner = before.faction;
      return used + (owned ? 2 : 1);
    }
    const bool led = behind(used + 2).kind == Item::Kind::own || behind(used + 3).kind == Item::Kind::own;
    mention.hostile =
        before.word().is(Term::enemy) || (spelt_as(before.word(), {"his", "their", "your"}) && !led);
    return used;
  }

  /// Reads "which is in Epirus" after a force of `size` words, if such a force is there.
  std::size_t locate(Mention& mention, std::size_t size) const {
    std::size_t next = size;
    while (
        spelt_as(ahead(next), {"which", "that", "who", "is", "are", "'s", "sitting", "down", "up", "over"}))
      ++next;
    if (!spelt_as(ahead(next), {"of", "from", "("}) && !ahead(next).is(Term::preposition, role::in)) {
      if (mention.kind != ForceKind::garrison) return size;
      next = size - 1;
    }
    next += ahead(next + 1).is(Term::the) ? 2U : 1U;
    Mention placed = mention;
    placed.at = place_in(ahead(next));
    if (!placed.at || mention.at || fitting(placed).empty()) return size;
    mention = placed;
    return next + (ahead(size).is(Term::open) && ahead(next + 1).is(Term::close) ? 2 : 1);
  }

  /// "A Epirus - Thessaly", "Epirus: recruit".
  bool force_by_place() {
    const bool starts = opens_line() || behind(1).kind == Item::Kind::mark;
    const bool lettered = starts && spelt_as(ahead(0), {"a", "f", "g"});
    const bool labels = ahead(1).is_any({Term::colon, Term::open, Term::dash}) || ahead(1).text == "->" ||
                        (ahead(1).text == "to" && ahead(2).is(Term::place));
    if (!lettered && !(opens_line() && labels)) return false;
    const auto place = place_in(ahead(lettered ? 1 : 0));
    if (!place || ahead(2).is_any({Term::force, Term::army_id, Term::fleet_id, Term::own_name})) return false;
    std::vector<ForceRef> there = fitting({.at = place});
    return !there.empty() && add_force(std::move(there), true, lettered ? 2 : 1);
  }

  /// Reads "Army 1", "A1", "1st Army" or "fleet". Gives its size in words, or 0.
  std::size_t head(Mention& mention) const {
    const Word& word = ahead(0);
    if (word.is_any({Term::army_id, Term::fleet_id})) {
      mention.kind = word.is(Term::army_id) ? ForceKind::army : ForceKind::fleet;
      mention.number = word.value(word.is(Term::army_id) ? Term::army_id : Term::fleet_id);
      return 1;
    }
    const std::size_t size = word.is(Term::ordinal) && ahead(1).is(Term::force) ? 2 : 1;
    auto kind = ahead(size - 1).value(Term::force);
    if (!kind && !word.mended && !word.is(Term::forces, any_kind)) kind = word.value(Term::forces);
    if (spelt_as(word, {"boats", "galleys", "triremes", "admiral"}))
      kind = static_cast<int>(ForceKind::fleet);
    if (!kind) return means_soldiers(word) ? 1 : 0;
    mention.kind = static_cast<ForceKind>(*kind);
    if (size == 2) mention.number = word.value(Term::ordinal);
    if (size == 2 || mention.kind == ForceKind::garrison) return size;
    const std::size_t next = ahead(1).is(Term::numbered) ? 2 : 1;
    const bool counts =
        ahead(next + 1).is(Term::noun, Noun::cu) || ahead(next + 1).is(Term::noun, Noun::ships);
    const bool is_pronoun = ahead(next).is(Term::we) && behind(1).word().is_any({Term::my, Term::the});
    if (!counts && !is_pronoun)
      mention.number = ahead(next).value(ahead(next).is(Term::number) ? Term::number : Term::roman);
    return mention.number ? next + 1 : 1;
  }

  bool force() {
    if (!scene_.writer) return false;
    if (const Force* led = led_by(ahead(0))) {
      const bool with_men = ahead(1).is(Term::possessive) && means_soldiers(ahead(2));
      return add_force({led->ref()}, led->faction == scene_.writer, with_men ? 3 : 1);
    }
    if (force_by_place() || another_number()) return true;
    const auto is_new = [](Cues cues) { return any_of(cues, cue::new_army | cue::new_fleet); };
    const bool numbered = ahead(1).is(Term::number) && !ahead(2).is(Term::noun);
    if (!numbered &&
        (is_new(behind(1).cues) || (is_new(behind(2).cues) && !behind(1).word().is(Term::force))))
      return false;
    Mention mention;
    std::size_t size = head(mention);
    if (size == 0 || (behind(1).has(cue::leaving) && mention.kind == ForceKind::garrison) ||
        (behind(1).word().is(Term::a) && mention.kind == ForceKind::garrison))
      return false;
    int size_wanted = 0;
    const std::size_t absorbed = describe(mention, size_wanted);
    size = locate(mention, size);
    if (!mention.kind && !mention.at && size_wanted == 0) return false;
    if (!mention.kind && !mention.at) mention.kind = ForceKind::army;
    std::vector<ForceRef> forces = fitting(mention);
    if (forces.empty() && mention.number > 0 && mention.kind && !mention.hostile)
      forces = {{mention.owner.value_or(*scene_.writer), *mention.kind, *mention.number}};
    if (size_wanted != 0 && forces.size() > 1) keep_extreme(forces, size_wanted);
    const bool own = !mention.hostile && mention.owner.value_or(*scene_.writer) == scene_.writer;
    return add_force(std::move(forces), own, size, absorbed);
  }

  void keep_extreme(std::vector<ForceRef>& forces, int sign) const {
    const auto weight = [&](const ForceRef& ref) { return sign * find_force(scene_.state, ref)->cu; };
    const int most = weight(std::ranges::max(forces, {}, weight));
    std::erase_if(forces, [&](const ForceRef& ref) { return weight(ref) != most; });
  }

  /// The 3 of "Armies 1 and 3".
  bool another_number() {
    const auto number = ahead(0).value(Term::number);
    const Item& first = behind(2);
    if (!number || number == 0 || first.kind != Item::Kind::own || first.forces.size() != 1 ||
        !first.words.back().is(Term::number) || !behind(1).word().is(Term::also) ||
        (ahead(1).is_any({Term::noun, Term::fresh, Term::unit_type}) &&
         !ahead(1).is(Term::noun, Noun::each)) ||
        (scene_.state.season() == Season::council && ahead(1).is(Term::preposition)))
      return false;
    const ForceRef ref{first.forces.front().faction, first.forces.front().kind, *number};
    return add({.kind = Item::Kind::own, .forces = {ref}}, 1);
  }

  bool card() {
    const Word& word = ahead(0);
    if (const auto card = word.value(Term::card)) {
      const CardId id{static_cast<std::size_t>(*card)};
      const bool held = scene_.writer && contains(scene_.state[*scene_.writer].hand, id);
      const bool as_verb =
          word.is(Term::verb) && has_kind(items_, Item::Kind::own) && ahead(1).is(Term::place);
      const bool counted = word.is(Term::unit_type) && behind(1).word().is(Term::number);
      return !as_verb && !counted && (held || !word.mended) && add({.kind = Item::Kind::card, .card = id}, 1);
    }
    if (!scene_.writer || word.text.size() < 4 || (!word.senses.empty() && !word.mended)) return false;
    // "mercs", "the harvest"
    const std::string stem = text::without_s(word.text);
    for (const CardId id : scene_.state[*scene_.writer].hand) {
      const std::string name = text::folded(scene_.pack[id].name);
      if (name.ends_with(" " + word.text) || (name.starts_with(stem) && !text::is_english(word.text)))
        return add({.kind = Item::Kind::card, .card = id}, 1);
    }
    return false;
  }

  bool name() {
    const Word& word = ahead(0);
    if (word.mended && word.text.size() < 5 && !word.is(Term::place)) return false;
    Item item{.kind = Item::Kind::name};
    if (word.is(Term::place) || cues_[at_] == 0) item.place = place_in(word);
    if (word.text == "capital" && scene_.writer && scene_.state.season() == Season::council &&
        behind(2).word().is(Term::preposition, role::in))
      item.place = scene_.pack[*scene_.writer].homes.front();
    if (const auto faction = word.value(Term::faction))
      item.faction = FactionId{static_cast<std::size_t>(*faction)};
    const bool shortened =
        word.text.size() >= 3 &&
        (behind(1).has(cue::ally) || (behind(1).word().is(Term::colon) && behind(2).has(cue::ally))) &&
        (!scene_.in_lower_case(word) || !text::is_english(word.text));
    for (const FactionId faction : scene_.pack.factions.ids()) {
      const std::string& id = scene_.pack[faction].id;
      if (word.text == id + "s" || (shortened && id.starts_with(word.text))) item.faction = faction;
    }
    return (item.place || item.faction) && add(std::move(item), 1);
  }

  bool amount() {
    const Word& word = ahead(0);
    const bool one = word.is(Term::a);
    const bool couple = spelt_as(word, {"couple", "pair"});
    if ((!one && !couple && !word.is(Term::number)) || any_of(cues_[at_], cue::new_army | cue::new_fleet))
      return false;
    Item item{.kind = Item::Kind::amount, .count = word.value(Term::number).value_or(couple ? 2 : 1)};
    item.cues = cues_[at_] & cue::more;
    std::size_t size = couple && ahead(1).text == "of" ? 2 : 1;
    for (; ahead(size).is_any({Term::fresh, Term::times}); ++size) item.cues |= cues_[at_ + size] & cue::more;
    const Word& noun = ahead(size);
    for (const Noun unit : {Noun::cu, Noun::ships, Noun::rp, Noun::level, Noun::points}) {
      if (noun.is(Term::noun, unit)) item.unit = unit;
    }
    if (spelt_as(noun, {"boat", "boats", "galley", "galleys", "trireme", "triremes", "hulls"}))
      item.unit = Noun::ships;
    if (spelt_as(noun, {"gold", "talents", "coins"})) item.unit = Noun::rp;
    if (spelt_as(noun, {"%", "turns", "years", "year", "seasons", "percent"})) item.unit = Noun::delay;
    if (const auto type = noun.value(Term::unit_type))
      item.unit_type = scene_.lexicon.unit_types[static_cast<std::size_t>(*type)];
    const bool has_unit = item.unit != Noun::bare || !item.unit_type.empty();
    const bool is_pronoun = word.text == "one" && !has_unit && behind(1).word().is(Term::the);
    if ((one && !has_unit) || is_pronoun || any_of(cues_[at_], cue::vague)) return false;
    return add(std::move(item), size + (has_unit ? 1 : 0));
  }

  void plain() {
    const Word& word = ahead(0);
    Cues cues = cues_[at_];
    const bool mark = word.is_any(
        {Term::comma, Term::dash, Term::colon, Term::open, Term::close, Term::stop, Term::question});
    Cursor turn(words_.subspan(at_));
    if (const auto named = parse_turn(turn); named && !is_this_turn(*named, scene_)) cues = cue::later;
    if (word.is(Term::era)) cues |= cue::later;
    // "2.5 CU", "-2 CU", "5-7 CU", and a number too long to be one.
    if (word.text.ends_with('0') || (word.text.front() >= '0' && word.text.front() <= '9'))
      cues |= cue::vague;
    if (word.is(Term::possessive) && behind(1).word().is_any({Term::it, Term::the})) cues = cue::statement;
    add({.kind = mark ? Item::Kind::mark : Item::Kind::word, .cues = mark ? 0 : cues}, 1);
  }

  Words words_;
  const Scene& scene_;
  std::vector<Cues> cues_;
  std::vector<Item> items_;
  std::size_t at_ = 0;
};

}  // namespace

std::vector<Item> items_of(Words words, const Scene& scene) { return ItemFinder(words, scene).all(); }

Cues cues_in(Items items) {
  Cues cues = 0;
  for (const Item& item : items) cues |= item.cues;
  return cues;
}

bool has_kind(Items items, Item::Kind kind) {
  return std::ranges::find(items, kind, &Item::kind) != items.end();
}

Words words_in(Items items) {
  if (items.empty()) return {};
  return {items.front().words.data(), items.back().words.data() + items.back().words.size()};
}

}  // namespace cursus::map_campaign::reader
