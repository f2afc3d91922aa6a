#include "games/map_campaign/reader/clauses/clauses.hpp"

// Where one idea may end and the next begin, going by the punctuation and the small words.
namespace cursus::map_campaign::reader {
namespace {

constexpr Cues opens_clause =
    Cue::contrast | Cue::reason | Cue::condition | Cue::instead_of | Cue::otherwise | Cue::alternative;

class Cutter {
 public:
  Cutter(Items items, const Scene& scene) : items_(items), scene_(scene) {}

  std::vector<Cut> all() {
    std::vector<Cut> cuts(items_.size());
    for (at_ = 0; at_ < items_.size(); ++at_) {
      const Cut cut = at_ == 0 ? Cut{Break::stop, true} : cut_here();
      after_outcome_ = here().has(Cue::victory | Cue::defeat) || (after_outcome_ && here().has(Cue::comma));
      if (cut.is_forced || cut.kind >= Break::soft) {
        so_far_ = {};
        has_own_ = false;
        named_ = 0;
      }
      if (cut.kind >= Break::line) line_ = at_;
      so_far_ |= here().cues;
      has_own_ = has_own_ || here().is(Item::Kind::own);
      named_ += here().names_something() ? 1 : 0;
      cuts[at_] = cut;
    }
    return cuts;
  }

 private:
  [[nodiscard]] const Item& here() const { return items_[at_]; }
  [[nodiscard]] const Item& before(std::size_t count = 1) const { return item_at(items_, at_ - count); }
  [[nodiscard]] const Item& after(std::size_t count = 1) const { return item_at(items_, at_ + count); }
  /// This item, or the next if this is an article.
  [[nodiscard]] const Item& head() const {
    return here().has(cues::articles) && !here().names_something() ? after() : here();
  }
  [[nodiscard]] const Item& head_after() const { return after().has(cues::articles) ? after(2) : after(); }
  [[nodiscard]] bool says_something() const { return named_ > 0 || so_far_.has(cues::deeds); }

  [[nodiscard]] Cut cut_here() const {
    if (here().has(cues::marks - Cue::open)) return {};
    if (before().has(cues::ends)) return {Break::stop, !goes_on_after_stop()};
    if (before().has(Cue::colon | Cue::dash) && before(2).has(Cue::cancel) && named_ == 0) return {};
    if (here().is_listed && here().is(Item::Kind::unit)) return {};
    if (here().has(Cue::open) && after().measure == Measure::stands) return {};
    if (here().word().gap >= Gap::line && starts_afresh())
      return {Break::line, here().has(opens_clause) ||
                               (here().is(Item::Kind::own) &&
                                !before().has(Cue::colon | Cue::merge | Cue::carry | Cue::absorb) &&
                                after().has(cues::verbs | Cue::dash | Cue::colon | Cue::stop) &&
                                !(after().has(Cue::stop) && after(2).word().gap >= Gap::line))};
    if (before().has(Cue::joint | Cue::open) ||
        (before().has(opens_clause) && !before().has(Cue::victory | Cue::defeat)))
      return {};
    const bool is_punctuated = before().has(cues::marks) || here().has(Cue::joint | Cue::open);
    if (must_cut()) return {is_punctuated || here().has(Cue::contrast) ? Break::soft : Break::weak, true};
    if (is_punctuated) return {continues_list() ? Break::none : Break::soft};
    return {unmarked_break()};
  }

  /// "Army-1... hold", "Leave 2 CU behind."
  [[nodiscard]] bool goes_on_after_stop() const {
    return before().has(Cue::stop) &&
           ((before(2).is(Item::Kind::own) && named_ == 1 && !so_far_.has(cues::deeds)) ||
            here().has(Cue::leaving) ||
            (here().has(Cue::with) && (after(2).has(cues::ends | Cue::please) || after(3).has(cues::ends))) ||
            (here().is(Item::Kind::amount) && after().has(Cue::hold)) ||
            (here().has(Cue::the) && after().has(Cue::others) && after(2).is(Item::Kind::amount)));
  }

  /// Whether a new line is a new sentence, and not the rest of one that was wrapped.
  [[nodiscard]] bool starts_afresh() const {
    if (here().word().gap >= Gap::item || before().has(Cue::colon)) return true;
    const bool is_name = before().names_something();
    if (!is_name && (before().has(cues::unfinished) || (before().has(Cue::cancel | Cue::it) && named_ == 0)))
      return false;
    const bool is_lower = scene_.in_lower_case(here().word());
    if (here().has(Cue::possessive | Cue::open | Cue::joint) ||
        (is_lower && here().has(cues::roles | Cue::modal | Cue::be | Cue::behind)))
      return false;
    if (here().is(Item::Kind::own) || here().is(Item::Kind::card))
      return !before().has(cues::verbs) ||
             (named_ > 0 && !before().has(Cue::merge | Cue::carry | Cue::absorb | Cue::play));
    if (here().names_something())
      return is_name ? !here().is(Item::Kind::amount) || scene_.at_council()
                     : !before().has(cues::verbs | Cue::filler) || after().has(Cue::colon);
    return !is_lower || scene_.in_lower_case(items_[line_].word());
  }

  /// "(Army-1 attacks Thrace) with Forced March", "with the garrison coming up behind"
  [[nodiscard]] bool opens_with_another_order() const {
    if (head_after().is(Item::Kind::card)) return so_far_.has(cues::travel | Cue::siege) && has_own_;
    const Item& verb = after().has(cues::articles) ? after(3) : after(2);
    return head_after().is(Item::Kind::own) && verb.has(Cue::move | Cue::siege | Cue::recruit | Cue::hold) &&
           verb.word().text.find("ing") != std::string::npos && says_something();
  }

  /// After "scratch that", where the words may instead be what is scratched.
  [[nodiscard]] bool opens_order() const {
    if (here().is(Item::Kind::own)) return after().has(cues::verbs);
    if (here().is(Item::Kind::amount)) return before(3).has(Cue::retract);
    return spelt_as(here().word(), {"ally", "build", "buy", "play", "give", "hold", "send"}) &&
           (after().names_something() || after().has(cues::roles | cues::articles | cues::goods));
  }

  [[nodiscard]] bool must_cut() const {
    if (here().has(opens_clause)) return !(here().has(Cue::contrast) && after().has(Cue::leaving));
    if (here().has(Cue::with) && opens_with_another_order()) return true;
    if (here().has(Cue::likewise) && after().is(Item::Kind::own)) return says_something();
    if (here().has(Cue::then)) return says_something() && !so_far_.has(Cue::carry | Cue::absorb);
    if (here().has(Cue::retract) || before().has(Cue::retract)) return true;
    if (before().word().text == "that" && before(2).has(Cue::cancel) && opens_order()) return true;
    if (so_far_.has(Cue::condition)) return ends_condition();
    if (after_outcome_ && before().has(Cue::comma)) return true;
    return says_something() && turns_aside();
  }

  /// Whether a denial, a change of mind or a new subject starts here, with no mark before it.
  [[nodiscard]] bool turns_aside() const {
    const bool is_whole = so_far_.has(cues::deeds) ? named_ > 0 || so_far_.has(Cue::temple) : named_ > 1;
    if (here().word().text == "not")
      return !before().is(Item::Kind::own)
                 ? !before().has(Cue::modal | Cue::be) &&
                       (after().names_something() || after().has(cues::roles | cues::articles | cues::goods))
                 : after().names_something();
    if (!is_whole || before().has(cues::unfinished)) return false;
    if (here().has(Cue::correct | Cue::change | Cue::cancel))
      return !so_far_.has(Cue::correct | Cue::cancel) &&
             !spelt_as(here().word(), {"only", "better", "rather"}) &&
             (here().has(Cue::change) || after().names_something() || after().has(cues::articles | Cue::it) ||
              here().word().text.ends_with("that"));
    const bool is_subject = here().has(Cue::we) ||
                            spelt_as(here().word(), {"he", "they", "thats", "theres"}) ||
                            (here().has(Cue::it | Cue::the | Cue::there) && after().has(Cue::be));
    return is_subject || spelt_as(here().word(), {"no point", "no need"}) ||
           (here().has(cues::unsure) && (after().is(Item::Kind::own) || after().has(Cue::we | Cue::it)));
  }

  /// "If Army-1 wins it attacks", "if Gaul attacks play Plague"
  [[nodiscard]] bool ends_condition() const {
    if (here().has(Cue::play) || here().is(Item::Kind::card))
      return says_something() && !before().has(Cue::we | Cue::play);
    return so_far_.has(Cue::victory | Cue::defeat) &&
           (head().is(Item::Kind::own) || here().has(cues::verbs | Cue::it | Cue::we)) &&
           !before().has(cues::roles | cues::articles);
  }

  /// "for Army-1 and Army-2" is one phrase, if nothing follows it.
  [[nodiscard]] bool continues_list() const {
    if (!here().has(Cue::joint)) return false;
    const std::size_t step = after().has(Cue::the | Cue::my) ? 2 : 1;
    return after(step).is_listed &&
           (after(step + 1).has(cues::ends) || after(step + 1).word().gap >= Gap::item ||
            after(step).is(Item::Kind::unit));
  }

  [[nodiscard]] Break unmarked_break() const {
    if (!says_something() || before().has(cues::unfinished - Cue::reported)) return Break::none;
    const Item& object = after(after().has(cues::articles) && !after().names_something() ? 2 : 1);
    const bool has_object = object.names_something() ||
                            object.has(Cue::us | Cue::later | Cue::goal | cues::goods) ||
                            object.word().text == "him";
    if (spelt_as(here().word(), {"to", "for"}) && !has_object) return Break::purpose;
    // A subject is not parted from its verb.
    if (named_ == 1 && !so_far_.has(cues::deeds) && !head().names_something() &&
        here().word().gap < Gap::line && !before().is(Item::Kind::amount))
      return Break::none;
    const bool may_open =
        head().is(Item::Kind::own) || head().is(Item::Kind::card) ||
        (head().is(Item::Kind::amount) && (scene_.at_council() || head().measure == Measure::rp)) ||
        (!head().names_something() && head().has(cues::deeds | Cue::finished));
    return may_open || here().word().gap >= Gap::line ? Break::weak : Break::none;
  }

  Items items_;
  const Scene& scene_;
  std::size_t at_ = 0;
  std::size_t line_ = 0;  ///< where this line began
  Cues so_far_;           ///< since the last firm cut
  bool after_outcome_ = false;
  bool has_own_ = false;
  int named_ = 0;  ///< likewise
};

}  // namespace

std::vector<Cut> cuts_in(Items paragraph, const Scene& scene) { return Cutter(paragraph, scene).all(); }

}  // namespace cursus::map_campaign::reader
