#include <functional>

#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/names/finder.hpp"

// A force by its number, its general, its place or its size.
namespace cursus::map_campaign::reader {
namespace {

/// A force as it was described.
struct Mention {
  std::optional<FactionId> owner;  ///< only if written
  bool hostile = false;            ///< "the enemy army"
  std::optional<ForceKind> kind;
  std::optional<int> number;
  std::optional<PlaceId> at;
  std::optional<int> cu;
  int size = 0;  ///< 1 for the largest, and -1 for the smallest
  bool is_plural = false;
  bool means_all = false;
  bool others = false;
  bool is_each = false;
};

class ForceFinder {
 public:
  explicit ForceFinder(Finder& finder) : finder_(finder), scene_(finder.scene) {}

  bool find() {
    if (const Force* led = led_by(ahead(0))) {
      const bool with_men = ahead(1).has(Cue::possessive) && ahead(2).has(Cue::soldiers);
      mention_.owner = led->faction;
      const std::size_t size = with_men ? 3 : 1;
      const bool is_placed = ahead(size).has(Cue::open) && ahead(size + 1).is(Term::place, led->at.index) &&
                             ahead(size + 2).has(Cue::close);
      return add({led->ref()}, is_placed ? size + 3 : size, 0);
    }
    return lettered() || by_place_alone() || by_strength() || bare_number() || everyone_else() || described();
  }

 private:
  [[nodiscard]] const Word& ahead(std::size_t count) const { return finder_.ahead(count); }
  [[nodiscard]] const Item& behind(std::size_t count) const { return finder_.behind(count); }
  [[nodiscard]] std::optional<FactionId> owner() const {
    return mention_.owner ? mention_.owner : scene_.writer;
  }

  [[nodiscard]] std::vector<ForceRef> fitting(const Mention& mention) const {
    std::vector<ForceRef> refs;
    for (const Force& force : scene_.state.forces) {
      const bool owned = mention.hostile ? force.faction != scene_.writer
                                         : force.faction == (mention.owner ? mention.owner : scene_.writer);
      if (owned && force.cu > 0 && force.kind == mention.kind.value_or(force.kind) &&
          force.at == mention.at.value_or(force.at) && force.cu == mention.cu.value_or(force.cu) &&
          force.number == mention.number.value_or(force.number))
        refs.push_back(force.ref());
    }
    return refs;
  }

  [[nodiscard]] const Force* led_by(const Word& word) const {
    const auto index = word.value(Term::own_name);
    if (!index) return nullptr;
    const OwnName& name = scene_.lexicon.own_names[static_cast<std::size_t>(*index)];
    const auto led = forces_where(scene_.state, [&](const Force& force) {
      return force.faction == name.faction && force.general && force.general->id == name.id;
    });
    return led.empty() ? nullptr : led.front();
  }

  /// "Theron's army", "Army 1 (Theron)" and "the army of Theron" name one force, not two.
  void join_same_force(std::vector<ForceRef>& forces, std::size_t& size, std::size_t& absorbed) const {
    for (std::size_t back = absorbed + 1; back <= absorbed + 4; ++back) {
      const Item& earlier = behind(back);
      if (earlier.is(Item::Kind::own) || earlier.is(Item::Kind::rival)) {
        const bool narrows = forces.size() == 1 && contains(earlier.forces, forces.front());
        const bool repeats = earlier.forces.size() == 1 && contains(forces, earlier.forces.front());
        if ((!narrows && !repeats) || ahead(0).gap >= Gap::line || earlier.means_all) return;
        if (!narrows) forces = earlier.forces;
        if (behind(absorbed + 1).has(Cue::open) && ahead(size).has(Cue::close)) ++size;
        absorbed = back;
        return;
      }
      if (!earlier.has(Cue::possessive | Cue::open | Cue::my | Cue::of | Cue::under | Cue::general) &&
          !spelt_as(earlier.word(), {"his", "lead", "leads"}) &&
          !(earlier.has(Cue::joint | Cue::with) && behind(back - 1).word().text == "his"))
        return;
    }
  }

  bool add(std::vector<ForceRef> forces, std::size_t size, std::size_t absorbed) {
    const bool is_own = !mention_.hostile && owner() == scene_.writer;
    join_same_force(forces, size, absorbed);
    // "Army-3 (4)" only says how large it is.
    const Force* only = forces.size() == 1 ? find_force(scene_.state, forces.front()) : nullptr;
    if (only != nullptr && ahead(size).has(Cue::open) && ahead(size + 1).is(Term::number, only->cu) &&
        ahead(size + 2).has(Cue::close))
      size += 3;
    // "All armies except Army-1"
    if (behind(absorbed + 1).has(Cue::except) && behind(absorbed + 2).means_all) {
      std::vector<ForceRef> rest = behind(absorbed + 2).forces;
      std::erase_if(rest, [&](const ForceRef& force) { return contains(forces, force); });
      return finder_.add({.kind = Item::Kind::own, .forces = rest, .means_all = true}, size, absorbed + 2);
    }
    return finder_.add({.kind = is_own ? Item::Kind::own : Item::Kind::rival,
                        .cues = mention_.is_each ? Cues(Cue::each) : Cues{},
                        .forces = std::move(forces),
                        .means_all = mention_.means_all,
                        .faction = mention_.owner},
                       size, absorbed);
  }

  /// "A Epirus", "F(Aeg)", "A(1)", as in Diplomacy.
  bool lettered() {
    const Word& letter = ahead(0);
    if (!spelt_as(letter, {"a", "f", "g"}) || (!finder_.opens() && scene_.in_lower_case(letter)))
      return false;
    const bool bracketed = ahead(1).has(Cue::open) && ahead(3).has(Cue::close);
    const Word& name = ahead(bracketed ? 2 : 1);
    Mention mention{.kind = letter.text == "f"   ? ForceKind::fleet
                            : letter.text == "g" ? ForceKind::garrison
                                                 : ForceKind::army,
                    .number = bracketed ? name.value(Term::number) : std::nullopt,
                    .at = place_in(finder_, name)};
    if ((!mention.at && !mention.number) || ahead(2).is(Term::force) || ahead(2).has(cues::goods))
      return false;
    if (letter.text == "a" && fitting(mention).empty()) mention.kind = ForceKind::garrison;
    std::vector<ForceRef> there = fitting(mention);
    return !there.empty() && add(std::move(there), bracketed ? 4 : 2, 0);
  }

  /// "Athens (5 CU): subjugate", a line of a list.
  bool by_place_alone() {
    const auto place = ahead(0).value(Term::place);
    if (!place || scene_.at_council() || !finder_.opens() ||
        behind(1).has(Cue::colon | Cue::dash | Cue::open | Cue::joint | Cue::comma))
      return false;
    const bool is_sized = ahead(1).has(Cue::open) && ahead(2).is(Term::number) &&
                          ahead(3).is(Term::measure) && ahead(4).has(Cue::close);
    const std::size_t size = is_sized ? 5 : 1;
    std::vector<ForceRef> there = fitting({.at = PlaceId{static_cast<std::size_t>(*place)}});
    const bool is_ordered = ahead(size).has(Cue::colon | Cue::dash) && ahead(size + 1).has(cues::verbs) &&
                            ahead(size + 1).gap < Gap::line;
    return is_ordered && there.size() == 1 && (is_sized || !ahead(0).is(Term::faction)) &&
           add(std::move(there), size, 0);
  }

  /// "The 2 CU in Cilicia"
  bool by_strength() {
    const std::size_t noun = ahead(1).senses.empty() ? 2 : 1;
    if (!behind(1).has(Cue::the | Cue::my) || !ahead(0).is(Term::number) ||
        !ahead(noun).is(Term::measure, Measure::cu) || scene_.at_council())
      return false;
    mention_.cu = ahead(0).value(Term::number);
    const std::size_t size = locate(noun + 1);
    const bool is_found = mention_.at && fitting(mention_).size() == 1;
    if (!is_found) mention_ = {};
    return is_found && add(fitting(mention_), size, 0);
  }

  /// Whether the number that is next is the subject of an order.
  [[nodiscard]] bool has_a_verb() const {
    const Word& next = ahead(1);
    const bool acts = next.has((cues::weighty - cues::goods) | Cue::move | Cue::go_on) ||
                      (next.has(Cue::modal) && !ahead(2).has(Cue::hold)) ||
                      (next.has(Cue::to) && has_kind(finder_.lately(12), Item::Kind::own));
    const bool goes = next.has(Cue::to) && ahead(2).is(Term::place);
    const bool is_pair =
        next.has(Cue::joint) && ahead(2).is(Term::number) && ahead(3).has(cues::verbs | Cue::all | Cue::to);
    const bool follows_order =
        behind(1).is(Item::Kind::name) || behind(1).has(Cue::siege | Cue::hold | Cue::recruit);
    const bool holds = next.has(Cue::hold) && !next.is(Term::measure) && next.gap < Gap::line &&
                       finder_.opens() && !behind(1).has(Cue::comma | Cue::joint);
    if (finder_.opens() || follows_order) return acts || goes || holds || is_pair;
    return is_pair && behind(1).has(Cue::send);
  }

  /// The 3 of "Armies 1 and 3" and of "Army 1 holds, 3 recruits", and "the Second".
  bool bare_number() {
    const bool is_ordinal = ahead(0).is(Term::ordinal);
    const auto number = ahead(0).value(is_ordinal ? Term::ordinal : Term::number);
    if (!number || number == 0 || number > largest_force_number || !scene_.writer) return false;
    const Word& next = ahead(1);
    const bool is_loss = behind(1).has(Cue::open | Cue::defeat) || behind(2).is(Item::Kind::unit) ||
                         ahead(2).has(Cue::of | Cue::from | Cue::each);
    const bool counts = next.gap < Gap::line && (is_loss || !spelt_as(next, {"stand", "stands"})) &&
                        (next.is_any({Term::measure, Term::unit_type, Term::force, Term::forces,
                                      Term::army_id, Term::fleet_id}) ||
                         next.has(cues::goods | Cue::more | Cue::times | Cue::soldiers));
    const Item& first = behind(2);
    const bool is_listed = first.is(Item::Kind::own) && first.forces.size() == 1 &&
                           first.words.back().is(Term::number) && behind(1).has(Cue::joint | Cue::comma) &&
                           !(scene_.at_council() && (next.has(cues::roles) || behind(1).has(Cue::comma))) &&
                           !(behind(1).has(Cue::comma) && next.has(cues::ends));
    const ForceRef ref{*scene_.writer, is_listed ? first.forces.front().kind : ForceKind::army, *number};
    const bool is_subject = !is_ordinal && !scene_.at_council() && has_a_verb();
    const bool is_title = is_ordinal && behind(1).has(Cue::the | Cue::my) &&
                          (next.has(cues::verbs | cues::roles | cues::marks | Cue::modal | Cue::joint) ||
                           next.gap >= Gap::line) &&
                          (!scene_.in_lower_case(ahead(0)) || has_kind(finder_.lately(12), Item::Kind::own));
    const bool exists = find_force(scene_.state, ref) != nullptr;
    return !counts && (is_listed || (exists && (is_subject || is_title))) && add({ref}, 1, 0);
  }

  /// "The rest hold", "everyone else holds"
  bool everyone_else() {
    const bool is_rest = ahead(0).has(Cue::others) && behind(1).has(Cue::the | Cue::all);
    const bool is_all = ahead(0).has(Cue::all) && finder_.opens() && !ahead(1).has(Cue::others);
    const std::size_t verb = ahead(1).has(Cue::modal | Cue::to) ? 2 : 1;
    if ((!is_rest && !is_all) || !scene_.writer || !ahead(verb).has(Cue::hold | Cue::recruit) ||
        ahead(verb).has(Cue::others) || ahead(verb + 1).has(Cue::behind) ||
        has_kind(finder_.lately(5), Item::Kind::amount))
      return false;
    if (!ahead(verb).has(Cue::hold)) mention_.kind = ForceKind::army;
    mention_.means_all = true;
    return add(the_others(), 1, is_rest ? 1 : 0);
  }

  [[nodiscard]] std::vector<ForceRef> the_others() const {
    std::vector<ForceRef> refs;
    for (const ForceKind kind : {ForceKind::army, ForceKind::garrison, ForceKind::fleet}) {
      if (mention_.kind.value_or(kind) == kind)
        refs.push_back({owner().value_or(FactionId{}), kind, every_other});
    }
    return refs;
  }

  /// Reads "Army 1", "A1", "1st Army", "fleet" or "lads". Gives its size in words, or 0.
  std::size_t head() {
    const Word& word = ahead(0);
    if (word.is_any({Term::army_id, Term::fleet_id})) {
      mention_.kind = word.is(Term::army_id) ? ForceKind::army : ForceKind::fleet;
      mention_.number = word.value(word.is(Term::army_id) ? Term::army_id : Term::fleet_id);
      return 1;
    }
    // "Army-2 garrisons Italia", "Fleet-3 ships Army-4"
    if (behind(1).is(Item::Kind::own) && word.gap < Gap::line && word.has(cues::verbs) &&
        ahead(1).is_any({Term::place, Term::force, Term::army_id}) && !scene_.at_council())
      return 0;
    if (word.text == "host" && scene_.at_council() && behind(1).word().text == "new") {
      mention_.kind = ForceKind::army;
      return 1;
    }
    const bool is_titled = word.is(Term::ordinal) &&
                           !(ahead(2).is(Term::number) && ahead(3).has(cues::verbs)) &&
                           (ahead(1).is_any({Term::force, Term::forces}) || ahead(1).text == "host");
    const Word& noun = ahead(is_titled ? 1 : 0);
    mention_.is_plural = !noun.is(Term::force) && noun.is(Term::forces) && !noun.mended;
    const auto kind = noun.value(mention_.is_plural ? Term::forces : Term::force);
    if (kind && kind != any_kind) mention_.kind = static_cast<ForceKind>(*kind);
    if (is_titled) {
      mention_.kind = mention_.kind.value_or(ForceKind::army);
      mention_.number = word.value(Term::ordinal);
      return 2;
    }
    if (!mention_.kind)
      return kind || word.has(Cue::soldiers) || spelt_as(word, {"one", "legions", "them"}) ? 1 : 0;
    return mention_.kind == ForceKind::garrison ? 1 : with_number();
  }

  std::size_t with_number() {
    const std::size_t next = ahead(1).has(Cue::numbered) || ahead(1).text == "no" ? 2 : 1;
    const Word& after = ahead(next + 1);
    const bool counts =
        after.gap < Gap::line && !spelt_as(after, {"stand", "stands"}) &&
        (after.is(Term::measure) || after.text == "more") &&
        !(after.has(cues::verbs) && mention_.kind == ForceKind::fleet && !scene_.at_council());
    const bool is_pronoun = ahead(next).has(Cue::we) && behind(1).has(Cue::my | Cue::the);
    if (!counts && !is_pronoun && ahead(next).gap <= Gap::line && !ahead(0).is(Term::measure))
      mention_.number = ahead(next).value(ahead(next).is(Term::number) ? Term::number : Term::roman);
    if (mention_.number == 0 || mention_.number > largest_force_number) mention_.number.reset();
    return mention_.number ? next + 1 : 1;
  }

  /// "a new 5 CU army", "raise Army-3": one that there is not yet.
  [[nodiscard]] bool is_new() const {
    if (mention_.is_plural || !mention_.kind) return false;
    if (mention_.number && !fitting(mention_).empty() && !behind(1).has(Cue::a)) return false;
    std::size_t back = 1;
    while (back < 4 && (behind(back).is(Item::Kind::amount) || behind(back).is_unknown() ||
                        behind(back).has(Cue::big | Cue::small)))
      ++back;
    const Word& before = behind(back).word();
    return behind(back).has(Cue::a) || spelt_as(before, {"new", "fresh", "brand new"}) ||
           (scene_.at_council() && mention_.kind == ForceKind::army && behind(back).has(Cue::build) &&
            (before.text.starts_with("rais") || spelt_as(before, {"form", "create", "muster"})));
  }

  /// "the Gallic army", "Gaul's Army-1", "Plague on Gaul A1", but not "ally Gaul army 1 2 CU".
  [[nodiscard]] bool owns(const Item& name, std::size_t back) const {
    if (!name.faction) return false;
    // "The Indo-Egyptians' Army-1"
    const std::string_view after = scene_.source.substr(name.words.back().end);
    if (after.starts_with("' ") || after.starts_with("’ ")) return true;
    const Faction& faction = scene_.pack[*name.faction];
    const bool is_adjective =
        name.word().text == text::folded(faction.adjective) || name.word().text == faction.id + "s";
    const bool is_target = behind(back + 1).has(Cue::on) && !behind(back + 1).has(cues::verbs);
    if (ahead(0).gap >= Gap::line) return is_target && is_adjective;
    if (cues_in(finder_.lately(back + 3)).has(Cue::ally)) return false;
    return is_adjective || has_kind(finder_.lately(back + 4), Item::Kind::card) ||
           behind(back + 1).has(cues::ends);
  }

  /// Reads what stands before "army": an owner, a place or a size. Gives how many items that is.
  std::size_t describe() {
    std::size_t used = 0;
    if (ahead(0).gap < Gap::line && !mention_.number) used = describe_size();
    const bool owned = behind(used + 1).has(Cue::possessive);
    const std::size_t back = used + (owned ? 2 : 1);
    const Item& before = behind(back);
    const bool is_goal = before.word().gap < Gap::line &&
                         (behind(back + 1).has(cues::travel | Cue::to | Cue::siege | Cue::dash) ||
                          behind(back + 1).is(Item::Kind::own));
    if (before.place && !(owned && before.faction) && !mention_.number && !is_goal &&
        ahead(0).gap < Gap::line && !fitting({.kind = mention_.kind, .at = before.place}).empty()) {
      mention_.at = before.place;
      return back;
    }
    if (before.is(Item::Kind::name) && before.faction && (owned || owns(before, back))) {
      mention_.owner = before.faction;
      return back;
    }
    const bool is_led =
        has_kind(finder_.lately(8), Item::Kind::own) && !has_kind(finder_.lately(8), Item::Kind::card);
    mention_.hostile =
        before.has(Cue::enemy) || (spelt_as(before.word(), {"his", "their", "your"}) && !is_led);
    return used;
  }

  std::size_t describe_size() {
    const Item& before = behind(1);
    if (before.has(Cue::big | Cue::small)) mention_.size = before.has(Cue::big) ? 1 : -1;
    const bool is_label = before.measure == Measure::cu && mention_.kind != ForceKind::fleet &&
                          (behind(2).has(Cue::my | Cue::the) || !scene_.at_council());
    if (before.is(Item::Kind::amount) && is_label &&
        !fitting({.kind = mention_.kind, .cu = before.count}).empty())
      mention_.cu = before.count;
    if (mention_.size != 0 || mention_.cu) return 1;
    std::size_t used = 0;
    const auto is_quantity = [&](const Item& item) {
      const bool is_count =
          item.is(Item::Kind::amount)
              ? item.measure == Measure::bare &&
                    behind(used + 2).has(Cue::all | Cue::my | Cue::the | Cue::each)
              : spelt_as(item.word(), {"one of the", "one of my"}) && behind(used + 2).has(Cue::each);
      return is_count || (item.has(Cue::all | Cue::others | Cue::my | Cue::the | Cue::each) &&
                          item.word().text != "apiece");
    };
    for (; mention_.is_plural && is_quantity(behind(used + 1)); ++used) {
      mention_.is_each = mention_.is_each || behind(used + 1).has(Cue::each);
      mention_.means_all = mention_.means_all || behind(used + 1).has(Cue::all | Cue::others | Cue::each);
      mention_.others = mention_.others || behind(used + 1).has(Cue::others);
    }
    if (spelt_as(behind(used + 1).word(), {"one of the", "one of my"}))
      mention_.means_all = mention_.others = false;
    return mention_.means_all ? used : 0;
  }

  /// Reads "which is in Epirus" or "of Gaul" after a force of `size` words, if there is such a force.
  std::size_t locate(std::size_t size) {
    std::size_t next = size;
    while (next < size + 4 &&
           spelt_as(ahead(next),
                    {"which is", "presently", "based",     "i have",    "i've", "which", "that", "who",
                     "is",       "are",       "'s",        "sitting",   "sat",  "down",  "up",   "over",
                     "out",      "now",       "currently", "stationed", "i",    "left",  "have"}))
      ++next;
    const bool is_bracketed = ahead(next).has(Cue::open);
    const bool relative = next > size && spelt_as(ahead(size), {"which is", "which", "that", "who"});
    if (const std::size_t sized = with_strength(next); sized > 0) return sized;
    if (ahead(next).has(Cue::in | Cue::of | Cue::from | Cue::open) ||
        (relative && ahead(next).has(Cue::hold | Cue::siege)) || ahead(next).text == "besieging") {
      next += ahead(next + 1).has(Cue::in) ? 2U : 1U;
    } else if (ahead(next).text == "guarding" || ahead(next).text == "holding") {
      ++next;
    } else if (mention_.kind != ForceKind::garrison || next > size) {
      return size;
    }
    if (ahead(next).has(Cue::the | Cue::my)) ++next;
    if (ahead(size).gap >= Gap::line ||
        (!relative && !spelt_as(behind(1).word(), {"whichever", "whatever"}) &&
         spelt_as(ahead(size), {"is", "are", "'s"})))
      return size;
    const std::size_t end = next + (is_bracketed && ahead(next + 1).has(Cue::close) ? 2 : 1);
    return narrow_by(ahead(next), is_bracketed || ahead(next - 1).has(Cue::of)) ? end : size;
  }

  /// "(the army) with 3 CU", "(the army that) has 8 CU". Gives where that ends, or 0.
  std::size_t with_strength(std::size_t at) {
    if (mention_.number || mention_.at || mention_.cu || !mention_.kind ||
        !behind(1).has(Cue::the | Cue::my) || fitting(mention_).size() < 2 ||
        !spelt_as(ahead(at), {"with", "has", "of"}) || !ahead(at + 2).is(Term::measure))
      return 0;
    Mention sized = mention_;
    sized.cu = ahead(at + 1).value(Term::number);
    if (!sized.cu || fitting(sized).empty()) return 0;
    mention_ = sized;
    return at + 3;
  }

  bool narrow_by(const Word& word, bool may_be_owner) {
    Mention placed = mention_;
    placed.at =
        word.has(Cue::capital) && owner() ? scene_.pack[*owner()].homes.front() : place_in(finder_, word);
    const bool is_target = has_kind(finder_.lately(8), Item::Kind::card);
    if (placed.at && !mention_.at && is_target && !mention_.owner && fitting(placed).empty())
      placed.hostile = true;
    const auto faction = word.value(Term::faction);
    if (may_be_owner && faction && !mention_.owner && (!placed.at || placed.hostile || mention_.number)) {
      mention_.owner = FactionId{static_cast<std::size_t>(*faction)};
      mention_.hostile = false;
      return true;
    }
    if (placed.at && !mention_.at && mention_.kind == ForceKind::garrison && !is_target &&
        finder_.ahead(1).has(Cue::of | Cue::in) && !scene_.pack[*placed.at].is_sea) {
      mention_ = placed;
      return true;
    }
    // With a number the place is for the check, which says if the force is elsewhere.
    if (!placed.at || mention_.at || (mention_.number && !is_target) || fitting(placed).empty()) return false;
    mention_ = placed;
    return true;
  }

  bool described() {
    std::size_t size = head();
    if (size == 0) return false;
    if (is_new() && mention_.kind != ForceKind::garrison)
      return finder_.add({.cues = mention_.kind == ForceKind::army ? Cue::new_army : Cue::new_fleet}, size);
    if (mention_.kind == ForceKind::garrison && (is_new() || behind(1).has(Cue::leaving | Cue::a)) &&
        !ahead(1).has(Cue::be))
      return finder_.add({.cues = Cue::behind}, size);
    std::size_t absorbed = describe();
    size = locate(size);
    if (mention_.at && spelt_as(behind(absorbed + 1).word(), {"whichever", "whatever"})) ++absorbed;
    if (!mention_.kind && !mention_.at && mention_.size == 0 && !mention_.means_all) return besiegers();
    if (!mention_.kind && !mention_.means_all && mention_.size != 0) mention_.kind = ForceKind::army;
    if (mention_.others) return add(the_others(), size, absorbed);
    std::vector<ForceRef> forces = fitting(mention_);
    if (behind(1).word().text == "other" && !mention_.is_plural && !mention_.number) keep_the_other(forces);
    // "Tell Balbus to take his army"
    const Items earlier = finder_.lately(6);
    const auto leader = std::ranges::find(earlier, Item::Kind::own, &Item::kind);
    if (behind(1).word().text == "his" && !mention_.number && leader != earlier.end() &&
        leader->forces.size() == 1 && contains(forces, leader->forces.front()))
      forces = leader->forces;
    if (forces.empty() && mention_.number && mention_.kind && !mention_.hostile && owner())
      forces = {{*owner(), *mention_.kind, *mention_.number}};
    if (forces.empty() && mention_.kind == ForceKind::garrison && mention_.at && !mention_.hostile && owner())
      forces = {garrison_ref(*owner(), *mention_.at)};
    if (mention_.size != 0 && forces.size() > 1) keep_extreme(forces);
    return add(std::move(forces), size, absorbed);
  }

  bool besiegers() {
    if (ahead(0).text != "besiegers") return false;
    std::vector<ForceRef> forces;
    for (const Force* force : scene_.own_forces()) {
      if (force->kind != ForceKind::fleet && !friendly_land(scene_.state, force->faction, force->at))
        forces.push_back(force->ref());
    }
    return add(std::move(forces), 1, 0);
  }

  /// "The other army" is not the one that was named last.
  void keep_the_other(std::vector<ForceRef>& forces) const {
    const Items earlier = Items(finder_.items).last(std::min<std::size_t>(finder_.items.size(), 30));
    const auto is_one_of_them = [&](const Item& item) {
      return item.forces.size() == 1 && contains(forces, item.forces.front());
    };
    const auto last = std::find_if(earlier.rbegin(), earlier.rend(), is_one_of_them);
    if (last != earlier.rend() && forces.size() > 1) std::erase(forces, last->forces.front());
  }

  void keep_extreme(std::vector<ForceRef>& forces) const {
    const auto weight = [&](const ForceRef& ref) {
      return mention_.size * find_force(scene_.state, ref)->cu;
    };
    const int most = weight(std::ranges::max(forces, {}, weight));
    std::erase_if(forces, [&](const ForceRef& ref) { return weight(ref) != most; });
  }

  Finder& finder_;
  const Scene& scene_;
  Mention mention_;
};

}  // namespace

bool find_own_or_rival(Finder& finder) { return ForceFinder(finder).find(); }

}  // namespace cursus::map_campaign::reader
