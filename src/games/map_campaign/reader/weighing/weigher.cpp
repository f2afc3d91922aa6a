#include "games/map_campaign/reader/weighing/weigher.hpp"

#include <array>

#include <fmt/format.h>

#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/questions/questions.hpp"
#include "games/map_campaign/reader/sheet/remarks.hpp"
#include "games/map_campaign/reader/sheet/sentences.hpp"
#include "games/map_campaign/reader/weighing/ranking.hpp"

namespace cursus::map_campaign::reader {
namespace {

constexpr Cues unsure = cue::hedge | cue::later | cue::reported | cue::alternative | cue::asking;
constexpr Cues told = cue::past | cue::statement;

/// The words with "Army-1" in place of each description of it, for the grammar to put together.
std::vector<Word> with_forces_numbered(Items items) {
  std::vector<Word> words;
  for (const Item& item : items) {
    const bool one = item.kind == Item::Kind::own && item.forces.size() == 1;
    if (one && item.forces.front().kind != ForceKind::garrison) {
      const ForceRef& force = item.forces.front();
      const Term term = force.kind == ForceKind::army ? Term::army_id : Term::fleet_id;
      words.push_back({"a1",
                       item.word().begin,
                       item.words.back().end,
                       item.word().gap,
                       {{static_cast<int>(term), force.number}}});
    } else if (!item.has(cue::polite)) {
      words.insert(words.end(), item.words.begin(), item.words.end());
    }
  }
  return words;
}

class Weigher {
 public:
  Weigher(Words words, std::string problem, const Desk& desk)
      : words_(words),
        problem_(std::move(problem)),
        desk_(desk),
        scene_(desk.scene),
        items_(items_of(words, scene_)),
        source_(scene_.typed(words)) {
    const bool polite = is_polite();
    for (Item& item : items_) {
      if (polite && item.cues == cue::hedge &&
          contains(std::array{"could", "might", "may"}, item.word().text))
        item.cues = cue::filler;
    }
    stretches_ = stretches_of(items_, scene_);
    for (const Stretch& stretch : stretches_) gists_.push_back(gist_of(stretch.items, scene_));
  }

  void run() {
    const bool asked = (words_.back().is(Term::question) || is_inverted()) && !is_polite();
    if (asked || (!gists_.empty() && gists_.front().has(cue::asking) && stretches_.size() == 1))
      return question();
    if (!any_of(cues_in(items_), cue::retract | cue::cancel | cue::correct | cue::change) &&
        compose(items_, source_))
      return;
    find_objection();
    for (at_ = 0; at_ < stretches_.size(); ++at_) clause();
    if (accounted_ || answer() || may_withdraw()) return;
    if (looks_like_order(words_) && !is_talk_) return refuse(source_, {});
    if (names_the_game()) desk_.script.remarks.push_back(source_);
  }

 private:
  [[nodiscard]] bool names_the_game() const {
    return has_game_word(words_) ||
           any_of(cues_in(items_), cue::attack | cue::siege | cue::recruit | cue::ally | cue::goods |
                                       cue::agree | cue::yield) ||
           std::ranges::any_of(items_, [](const Item& item) {
             return item.names_something() && item.kind != Item::Kind::amount;
           });
  }

  /// "Can Army-1 attack" is a question, with or without its mark.
  [[nodiscard]] bool is_inverted() const {
    return items_.size() > 1 &&
           (items_[1].kind == Item::Kind::own ||
            items_[1].word().is_any({Term::we, Term::my, Term::the, Term::it})) &&
           contains(std::array{"can", "will", "should", "shall", "does", "did", "would", "is", "are", "must"},
                    words_.front().text);
  }

  [[nodiscard]] bool is_polite() const {
    const Cues cues = cues_in(items_);
    const auto says = [&](std::initializer_list<std::string_view> choices) {
      return std::ranges::any_of(words_, [&](const Word& word) { return contains(choices, word.text); });
    };
    if (any_of(cues, cue::keep | cue::cancel) && any_of(cues, cue::change) && says({"can", "could"}))
      return true;
    const bool wants_telling =
        any_of(cues, cue::asking) || says({"tell", "know", "remind", "explain", "check", "where", "when"});
    return !wants_telling &&
           (any_of(cues, cue::polite) || (says({"can", "could", "might"}) && says({"please", "pls", "plz"})));
  }

  /// Second thoughts about something that is ordered, in words that settle nothing.
  bool may_withdraw() {
    if (!any_of(cues_in(items_), cue::change | cue::cancel | cue::retract)) return false;
    return std::ranges::any_of(gists_, [&](const Gist& gist) {
      // "Leave Thrace alone" is not about where a force comes from.
      const Gist named = gist.from && gist.own.empty() ? Gist{.places = {*gist.from}} : gist;
      return named.names_something() && !gist.foreign && !gist.has(cue::reported) &&
             desk_.ledger.doubt(named, source_);
    });
  }

  bool answer() {
    std::optional<Answer> found = answer_to(scene_.pack, scene_.state, scene_.writer, source_);
    if (found) desk_.script.answers.push_back(std::move(*found));
    return found.has_value();
  }

  /// A real question. One that an order would answer is offered that order too.
  void question() {
    if (!any_of(cues_in(items_), cue::cancel) && answer()) return;
    if (!names_the_game() && !any_of(cues_in(items_), cue::asking)) return;
    for (const Gist& gist : gists_) {
      const Ranking ranking = gist.has(cue::asking | cue::condition) ? Ranking{} : ranked(gist);
      if (any_of(cues_in(items_), cue::cancel) && desk_.ledger.doubt(gist, source_)) return;
      if (ranking.best.empty()) continue;
      problem_ = "A question is not an order.";
      return refuse(source_, ranking.best);
    }
    if (names_the_game()) desk_.script.remarks.push_back(source_);
  }

  [[nodiscard]] Ranking ranked(const Gist& gist) const {
    return scene_.writer ? rank_orders(gist, scene_, *scene_.writer, desk_.legal) : Ranking{};
  }

  void refuse(const std::string& source, const std::vector<Order>& meant, std::vector<Order> acts = {}) {
    accounted_ = true;
    std::vector<Order> offers = acts.empty() ? desk_.legal.first_of(meant) : std::move(acts);
    if (offers.empty() && !meant.empty()) offers = desk_.legal.nearest(meant.front());
    std::string problem =
        problem_.empty() ? "It is not clear what order this gives." + advice("Army-1 moves to <territory>")
                         : problem_;
    std::vector<Sentence>& sentences = desk_.script.sentences;
    if (refused_ && !sentences.empty() && !sentences.back().problem.empty() && !sentences.back().withdrawn) {
      // One sentence is one problem, however many of its clauses fail.
      sentences.back().source = source_;
      for (Order& offer : offers) {
        if (sentences.back().offers.size() < most_offers && !contains(sentences.back().offers, offer))
          sentences.back().offers.push_back(std::move(offer));
      }
      return;
    }
    desk_.ledger.settle();
    refused_ = true;
    sentences.push_back({.source = source, .problem = std::move(problem), .offers = std::move(offers)});
  }

  /// Lets the grammar put the words together, as it must for lists of units and the like.
  bool compose(Items items, const std::string& source) {
    const std::vector<Word> words = with_forces_numbered(items);
    if (words.empty()) return false;
    const Attempt read = attempt(words, scene_, desk_.memory);
    const auto acts = [](const Order& order) {
      return order.deed.index() >= place_in_deed<Quit>() && !std::holds_alternative<RollNow>(order.deed) &&
             !std::holds_alternative<PutOff>(order.deed);
    };
    if (!read.understood() || read.tidings || read.meant.orders.empty() ||
        std::ranges::any_of(read.meant.orders, acts))
      return false;
    desk_.memory = read.memory;
    give(read.meant.orders, source, cues_in(items));
    return true;
  }

  void give(const std::vector<Order>& orders, const std::string& source, Cues cues) {
    accounted_ = true;
    desk_.ledger.note(cues);
    const bool changing = desk_.ledger.is_changing();
    if (any_of(cues, cue::instead) && orders.size() == 1) desk_.ledger.make_room(orders.front(), source);
    for (Order order : orders) {
      if (when_ && !forces_ordered(order.deed).empty()) order.when = when_;
      if (changing) desk_.ledger.note(cue::change);
      const std::vector<ForceRef> forces = forces_ordered(order.deed);
      if (!forces.empty() && desk_.memory.actors != forces) desk_.memory.headed = false;
      if (!forces.empty()) desk_.memory.actors = {forces.front()};
      given_.push_back(order);
      desk_.ledger.add({.source = source,
                        .order = std::move(order),
                        .in_addition = any_of(cues, cue::more) && !any_of(cues, cue::goal)});
    }
    if (any_of(cues, cue::lasting)) warn_of_later(source);
  }

  void warn_of_later(const std::string& source) const {
    desk_.script.warnings.push_back(
        {source, "Only this turn's part is ordered. Order the rest in its turn."});
  }

  [[nodiscard]] bool is_fragment(std::size_t at) const {
    return !gists_[at].names_something() && !gists_[at].has(cue::deeds) && gists_[at].unknown <= 1;
  }

  /// "if we win", for a writer with a battle open.
  [[nodiscard]] std::optional<Outcome> outcome_in(std::size_t at) const {
    const Gist& gist = gists_[at];
    if (fighter() == nullptr || gist.foreign || !gist.factions.empty() || gist.rival ||
        gist.has(cue::negation) || (!gist.own.empty() && !contains(gist.own.front(), fighter()->ref())))
      return std::nullopt;
    for (const Item& item : stretches_[at].items) {
      if (item.word().is(Term::it) && item.word().text != "it" && gist.own.empty() &&
          !any_of(cues_in(items_), cue::deeds))
        break;
      if (const auto outcome = item.word().value(Term::outcome)) return static_cast<Outcome>(*outcome);
    }
    return std::nullopt;
  }

  [[nodiscard]] const Force* fighter() const {
    const auto found = forces_where(scene_.state, [&](const Force& force) {
      return force.faction == scene_.writer && battle_at(scene_.state, force.at) != nullptr;
    });
    return found.size() == 1 ? found.front() : nullptr;
  }

  /// "if Rome attacks me", in a sentence that plays a card.
  [[nodiscard]] bool is_trigger(std::size_t at) const {
    const Gist& gist = gists_[at];
    return has_kind(items_, Item::Kind::card) && gist.has(cue::attack | cue::move) && gist.own.empty() &&
           !gist.has(cue::negation | unsure) && stretches_[at].items.front().word().text.ends_with("if") &&
           gist.cards.empty();
  }

  /// "I hope it works" and "I think it is easy" cast no doubt on the order before them.
  [[nodiscard]] bool is_hope(std::size_t at) const {
    const Words words = words_in(stretches_[at].items);
    const bool hopes =
        std::ranges::any_of(words, [](const Word& word) { return word.text.starts_with("hop"); });
    return at > 0 && !gists_[at].has(cue::alternative) && (hopes || words.size() > 3) &&
           !(gists_[at].has(cue::later) && words.front().text.starts_with("that"));
  }

  /// What stops every order of the sentence.
  void find_objection() {
    const bool denies_all = items_.size() > 2 && words_.front().text == "do" &&
                            items_[1].has(cue::negation) &&
                            !items_[2].has(cue::deeds | cue::cancel | cue::correct);
    objected_ = denies_all || std::ranges::find(words_, "or not", &Word::text) != words_.end();
    for (std::size_t at = 0; at < stretches_.size(); ++at) {
      const Gist& gist = gists_[at];
      if (any_of(stretches_[at].opener, cue::reason)) continue;
      if (at > 0 && stretches_[at].is_aside && stretches_[at - 1].is_aside &&
          stretches_[at - 1].items.front().word().text == "to")
        continue;
      if (gist.has(cue::condition) && is_trigger(at)) trigger_ = at;
      const bool conditional = gist.has(cue::condition) && !outcome_in(at) && !is_trigger(at);
      const bool bare_no = at > 0 && at + 1 == stretches_.size() && stretches_[at].items.size() == 1 &&
                           stretches_[at].items.front().word().text == "not";
      const bool before_so = at + 1 < stretches_.size() && any_of(stretches_[at + 1].opener, cue::contrast) &&
                             !gist.has(cue::later) && !is_fragment(at);
      const bool alternative = gist.has(cue::alternative) && !before_so;
      objected_ = objected_ || conditional || alternative || bare_no ||
                  (gist.has(unsure) && is_fragment(at) && !before_so && !is_hope(at) &&
                   !gist.has(cue::cancel | cue::last_mail) && !any_of(cues_in(items_), cue::cancel));
    }
  }

  [[nodiscard]] std::string source_of_clause() const {
    const auto clauses = std::ranges::count_if(
        gists_, [](const Gist& gist) { return gist.has(cue::deeds) || !gist.own.empty(); });
    return clauses <= 1 ? source_ : scene_.typed(words_in(stretches_[at_].items));
  }

  void carry_into(Gist& gist) {
    const Stretch& stretch = stretches_[at_];
    // A doubt reaches to the end of its sentence, and "not" to the next comma.
    if (any_of(stretch.opener, cue::contrast) ||
        (at_ > 0 && stretches_[at_ - 1].sentence != stretch.sentence))
      carried_ = 0;
    const bool denies_all = gist.has(cue::negation) && stretch.items.front().word().text == "do";
    if (!any_of(stretch.opener, cue::joint) && !denied_) carried_ &= ~(cue::negation | cue::cancel | told);
    if (!gist.own.empty() && gist.has(cue::verbs))
      carried_ &= ~(told | cue::cancel | (denied_ ? 0 : cue::negation));
    if (gist.has(cue::verbs)) carried_ &= ~cue::cancel;
    if (gist.has(cue::instead)) carried_ &= ~(cue::negation | cue::cancel);
    if (gist.foreign) gist.cues |= cue::reported;
    denied_ = denied_ || (denies_all && stretch.items.size() > 2 && !stretch.items[2].has(cue::verbs));
    gist.cues |= carried_;
    carried_ = gist.cues & (unsure | cue::past | (gist.has(cue::deeds) ? cue::negation : 0) |
                            (gist.names_something() || gist.has(cue::goods) ? cue::cancel : 0));
    if (gist.foreign && !gists_[at_].has(unsure) && at_ + 1 < gists_.size() &&
        (!gists_[at_ + 1].own.empty() || stretches_[at_ + 1].items.front().word().is(Term::we)))
      carried_ = 0;
  }

  void clause() {
    const Stretch& stretch = stretches_[at_];
    Gist gist = gists_[at_];
    const std::string source = source_of_clause();
    if (stretch.is_aside) return aside(gist, source);
    if (gist.has(cue::condition)) {
      when_ = outcome_in(at_);
      if (when_) desk_.memory.actors = {fighter()->ref()};
      if (when_ || trigger_ == at_ || !gist.has(cue::deeds)) return;
    } else if (at_ + 2 == stretches_.size() && gists_.back().has(cue::condition) && outcome_in(at_ + 1)) {
      when_ = outcome_in(at_ + 1);
    }
    carry_into(gist);
    if (!change_of_mind(gist, source)) order(std::move(gist), source);
  }

  /// A reason gives no order, but one that reads as a whole order is not passed over in silence.
  void aside(const Gist& gist, const std::string& source) {
    if (gist.own.empty() || !gist.has(cue::verbs) || gist.has(told | unsure | cue::negation) || gist.foreign)
      return;
    const Ranking ranking = ranked(gist);
    if (!ranking.best.empty() && desk_.ledger.matching({.own = gist.own}).empty())
      refuse(source, ranking.best);
  }

  bool done(bool changed) {
    accounted_ = accounted_ || changed;
    return changed;
  }

  bool cancellation(const Gist& gist, const std::string& source, bool described, bool firm) {
    if (gist.has(cue::negation) || gist.foreign || (gist.has(cue::past) && !gist.has(cue::polite)))
      return false;
    if (!firm) return described && done(desk_.ledger.doubt(gist, source));
    if (gist.has(cue::last_mail) && !described) {
      desk_.script.retracts_last = true;
      return done(true);
    }
    return described ? cancel(gist, source) : cancel_unnamed(gist, source);
  }

  bool keeps_a_card(const Gist& gist, const std::string& source) {
    if (gist.has(cue::negation)) return false;
    if (gist.cards.empty() && std::ranges::any_of(stretches_[at_].items, [](const Item& item) {
          return item.word().is(Term::others);
        }))
      return done(true);
    is_talk_ = !done(desk_.ledger.withdraw({.cues = gist.cues & cue::card, .cards = gist.cards}, source));
    return true;
  }

  bool change_of_mind(const Gist& gist, const std::string& source) {
    Ledger& ledger = desk_.ledger;
    const std::vector<Item>& items = stretches_[at_].items;
    const bool described = gist.names_something() || gist.has(cue::deeds & ~cue::keep);
    const bool firm = !objected_ && !gist.has(cue::hedge | cue::reported | cue::alternative | cue::asking);
    ledger.note(gist.cues);
    if (described && !gist.has(cue::cancel)) ledger.mention(gist);
    if (gist.has(cue::cancel)) {
      return cancellation(gist, source, described, firm);
    }
    const bool says_no = items.size() <= 2 && (items.back().word().text == "no" ||
                                               (at_ > 0 && items.back().word().text == "wait"));
    const bool put_off = gist.has(cue::later) && !described && items.front().word().text.starts_with("that");
    if (says_no || put_off || (gist.has(cue::retract) && !described)) {
      ledger.retract(source_,
                     put_off || (gist.has(cue::retract) && items.back().word().text.ends_with("mind")));
      return done(!objected_);
    }
    if (!described || !firm || gist.foreign) return false;
    if (gist.has(cue::more) && gist.cu && !gist.has(cue::deeds | cue::negation | unsure) &&
        gist.own.empty() && gist.places.empty() && !gist.ships && gist.unknown == 0 &&
        done(ledger.add_more(*gist.cu, source)))
      return true;
    const bool kept = gist.has(cue::keep) && !gist.has(cue::play | cue::discard) &&
                      (!gist.cards.empty() || gist.has(cue::card));
    if (kept) return keeps_a_card(gist, source);
    if (gist.has(cue::negation | cue::instead_of)) return denial(gist, source);
    if (gist.has(cue::later) && ledger.is_changing() && done(ledger.withdraw(gist, source))) return true;
    return !gist.has(unsure | cue::past) && correction(gist, source);
  }

  bool cancel(Gist gist, const std::string& source) {
    Ledger& ledger = desk_.ledger;
    const bool replaces = gist.has(cue::instead) && gist.has(cue::verbs);
    if (!replaces && done(ledger.withdraw(gist, source))) {
      if (gist.own.size() == 1 && gist.own.front().size() == 1) desk_.memory.actors = gist.own.front();
      return true;
    }
    // "Army-1 withdraws to Epirus", "scrap 2 CU of the fleet" and "ditch Plague" take back nothing.
    const std::vector<Item>& items = stretches_[at_].items;
    const auto verb = std::ranges::find_if(items, [](const Item& item) { return item.has(cue::cancel); });
    const bool gets_rid = verb != items.end() &&
                          contains(std::array{"scrap", "ditch", "bin", "drop", "remove"}, verb->word().text);
    if (!gist.factions.empty() && gist.own.empty() && (gist.has(cue::ally) || gets_rid) &&
        scene_.state.season() == Season::council) {
      gist.cues = cue::renounce | (gist.cues & unsure);
    } else if (gets_rid && (!gist.cards.empty() || gist.cu)) {
      gist.cues = (gist.cards.empty() ? cue::disband : cue::discard) | (gist.cues & unsure);
    } else if (gist.directed && !gist.own.empty() && verb != items.end() &&
               verb->word().is(Term::verb, Verb::withdraw)) {
      gist.cues = cue::move | (gist.cues & unsure);
    } else {
      if (accounted_ && !gists_[at_].has(cue::cancel)) return true;
      if (done(ledger.doubt(gist, source)) || gist.own.size() != 1 || gist.own.front().size() != 1)
        return accounted_;
      const ForceRef force = gist.own.front().front();
      desk_.memory.actors = {force};
      desk_.script.sentences.push_back(
          {.source = source,
           .problem = fmt::format(
               R"(Nothing was cancelled for {}, which has no order. To clear the sheet, write "Cancel all orders".)",
               force_name(scene_.pack, force)),
           .withdrawn = Order{Hold{force}}});
      return done(true);
    }
    order(std::move(gist), source);
    return true;
  }

  bool cancel_unnamed(const Gist& gist, const std::string& source) {
    const Words words = words_in(stretches_[at_].items);
    const bool orders =
        std::ranges::any_of(words, [](const Word& word) { return word.text.ends_with("orders"); });
    if (gist.unknown > 1 ||
        (gist.unknown > 0 && !gist.has(cue::all) && !orders && !words.front().text.ends_with("that")))
      return false;
    // "The temple is an extravagance. Cross it off."
    if (!gist.has(cue::all) && !orders && desk_.ledger.withdraw_topic(source)) return done(true);
    if (gist.has(cue::all) || (orders && desk_.script.sentences.empty())) {
      desk_.ledger.cancel_all();
    } else {
      desk_.ledger.retract(source, true);
    }
    return done(true);
  }

  /// "Don't build the temple", "not Thrace", "instead of the games".
  bool denial(Gist gist, const std::string& source) {
    Ledger& ledger = desk_.ledger;
    const bool contrasts = !gist.has(cue::verbs) && !gist.has(cue::statement);
    if (gist.has(cue::past) || (gist.has(cue::statement | cue::correct) && !gist.has(cue::deeds)))
      return false;
    if (gist.has(cue::renounce | cue::disband) && ledger.matching(gist).empty()) return false;
    if (contrasts && !given_.empty()) {
      // What it is contrasted with has just been ordered.
      const std::vector<Order> old = ledger.matching(gist);
      const auto is_new = [&](const Order& order) { return contains(given_, order); };
      if (gist.names_something() && !gist.has(cue::goods) && gist.own.empty() && gist.cu) return true;
      if (std::ranges::none_of(old, is_new)) ledger.withdraw(gist, source);
      return gist.unknown == 0 || old.empty();
    }
    const bool is_bought = gist.has(cue::goods) || !gist.cards.empty() || gist.cu;
    if (contrasts && !is_bought && stretches_[at_].items.size() > 4) return false;
    if (gist.unknown > 2 || (contrasts && gist.unknown > 0 && !gist.has(cue::goods)))
      return gist.has(cue::deeds) && !ledger.matching(gist).empty() && done(ledger.doubt(gist, source));
    if (gist.has_pronoun && gist.own.empty() && gist.has(cue::travel) && desk_.memory.actors.size() == 1)
      gist.own = {desk_.memory.actors};
    if (done(ledger.withdraw(gist, source))) {
      if (gist.own.size() == 1) desk_.memory.actors = gist.own.front();
      return true;
    }
    if (gist.own.size() == 1 && gist.own.front().size() == 1) desk_.memory.actors = gist.own.front();
    return gist.has(cue::instead_of);
  }

  bool changes_one_to_another(const std::string& source) {
    Ledger& ledger = desk_.ledger;
    const Items items = stretches_[at_].items;
    for (std::size_t at = items.size(); at-- > 1;) {
      if (!contains(std::array{"to", "for", "should", "into"}, items[at].word().text) &&
          !items[at].has(cue::correct))
        continue;
      const Gist old = gist_of(items.first(at), scene_);
      Gist wanted = gist_of(items.subspan(at + 1), scene_);
      if ((!old.names_something() && !old.has(cue::deeds)) || ledger.matching(old).empty()) continue;
      if (done(ledger.correct(wanted, old, source))) return true;
      if (wanted.own.empty()) wanted.own = wanted.has(cue::goods) ? wanted.own : old.own;
      const Ranking ranking = ranked(wanted);
      if (ranking.best.empty()) continue;
      ledger.withdraw(old, source);
      give(ranking.best, source, cue::change);
      return true;
    }
    return false;
  }

  /// "Make that 3", "Thebais, not Nabataea", "change Thrace to Illyria".
  bool correction(const Gist& gist, const std::string& source) {
    Ledger& ledger = desk_.ledger;
    const Items items = stretches_[at_].items;
    if (gist.has(cue::correct) && changes_one_to_another(source)) return true;
    std::optional<Gist> unwanted;
    const bool contrasted = at_ + 1 < gists_.size() && gists_[at_ + 1].has(cue::negation | cue::instead_of) &&
                            !gists_[at_ + 1].has(cue::verbs | cue::statement) &&
                            gists_[at_ + 1].names_something() && gists_[at_ + 1].unknown == 0;
    if (contrasted) unwanted = gists_[at_ + 1];
    if (contrasted) ledger.note(cue::change);
    const bool is_short = gist.unknown == 0 &&
                          (gist.has(cue::instead | cue::travel) ||
                           std::ranges::count(items, Item::Kind::word, &Item::kind) <= 3) &&
                          (!gist.has(cue::statement) || items.back().word().text == "is");
    const bool signalled = contrasted || gist.has(cue::correct) ||
                           (ledger.is_changing() && is_short && !gist.has(cue::more) &&
                            (gist.has(cue::instead) || gist.factions.empty() || !gist.places.empty()));
    const bool is_whole = !gist.own.empty() && (gist.has(cue::verbs) || !gist.places.empty() || gist.cu) &&
                          !gist.has(cue::correct);
    if (!signalled || !gist.names_something() || (is_whole && !contrasted) || gist.has(cue::more | cue::goal))
      return false;
    if (gist.has(cue::deeds) && !contrasted && !gist.has(cue::correct) &&
        !(gist.own.empty() && gist.has(cue::travel)))
      return false;
    if (!done(ledger.correct(gist, unwanted, source))) return false;
    if (contrasted) ++at_;
    return true;
  }

  /// Gives a clause the force or the verb that it leaves to the one before.
  void fill_in(Gist& gist) const {
    const bool council = scene_.state.season() == Season::council;
    const std::vector<ForceRef>& actors = desk_.memory.actors;
    const bool follows = !given_.empty() || accounted_ || desk_.memory.headed || when_ ||
                         (at_ > 0 && !gists_[at_ - 1].own.empty());
    const bool of_force =
        council ? gist.has(cue::train) ||
                      (gist.has(cue::disband) && at_ > 0 && gist.cards.empty() && gist.factions.empty()) ||
                      (gist.cu && gist.places.empty() && !gist.ships && gist.factions.empty() &&
                       !gist.has(cue::goods))
                : gist.has(cue::verbs & ~(cue::ally | cue::give | cue::play | cue::discard)) &&
                      gist.cards.empty() && !gist.has(cue::goods) && !gist.rp;
    const bool on_it = !gist.cards.empty() && gist.has_pronoun && !gist.rival && gist.factions.empty() &&
                       gist.places.empty();
    if (gist.own.empty() && actors.size() == 1 && ((of_force && (follows || gist.has_pronoun)) || on_it))
      gist.own = {actors};
    if (gist.own.size() == 1 && gist.has(cue::merge | cue::absorb) && actors.size() == 1 && !given_.empty() &&
        !contains(gist.own.front(), actors.front()) && stretches_[at_].items.front().has(cue::verbs))
      gist.own.insert(gist.own.begin(), actors);
    for (std::size_t at = at_; at-- > 0 && gist.factions.empty() && gist.has_pronoun &&
                               gist.has(cue::ally | cue::give | cue::renounce);)
      gist.factions = gists_[at].factions;
    if (gist.has(cue::deeds) || !verb_before_ || gist.unknown > 0) return;
    if (gist.has(cue::likewise)) {
      gist.cues |= verb_before_->cues & cue::deeds;
      if (gist.places.empty() && verb_before_->has(cue::travel)) gist.places = verb_before_->places;
      if (!gist.cu && !verb_before_->has(cue::travel)) gist.cu = verb_before_->cu;
    } else if (council && gist.cu && !gist.own.empty()) {
      gist.cues |= verb_before_->cues & cue::disband;
    }
  }

  /// A second verb for a force that has just had its order. True if that settles it.
  bool follows_up(const Gist& gist, const Ranking& ranking, const std::string& source) {
    if (given_.empty() || !gists_[at_].own.empty() || when_ || scene_.state.season() == Season::council)
      return false;
    const Deed& first = given_.back().deed;
    const bool travels = std::holds_alternative<March>(first) || std::holds_alternative<Transport>(first);
    const bool rider =
        gist.has(cue::evade | cue::retreat | cue::play | cue::discard | cue::give | cue::ally | cue::goods) ||
        !gist.cards.empty();
    if (rider || forces_ordered(first).empty()) return false;
    if (std::holds_alternative<Hold>(first) && !ranking.best.empty() && !gist.has(cue::travel) &&
        !any_of(stretches_[at_].opener, cue::then)) {
      desk_.ledger.note(cue::change);
      return false;
    }
    if (std::holds_alternative<Merge>(first) && gist.has(cue::merge)) return true;
    if (desk_.ledger.is_changing() || gist.has(cue::merge | cue::absorb)) return false;
    if (any_of(stretches_[at_].opener, cue::then) ||
        (travels && gist.has(cue::siege | cue::take | cue::fortify | cue::recruit))) {
      warn_of_later(source);
      return true;
    }
    return !gist.names_something() || ranking.best == std::vector{given_.back()} ||
           (gist.has(cue::hold) && gist.places.size() < 2) ||
           (!gist.cu && !desk_.ledger.matching({.own = gist.own, .places = gist.places}).empty());
  }

  /// Confirming and quitting need plain words, so loose ones are only offered.
  bool offer_act(const Gist& gist, const std::string& source) {
    if (!scene_.writer || !gist.has(cue::agree | cue::yield) || gist.has(cue::negation | cue::past) ||
        gist.foreign)
      return false;
    std::vector<Order> acts;
    for (const Battle& battle : scene_.state.battles) {
      if (!contains(factions_in(battle), *scene_.writer)) continue;
      const bool attacker = contains(battle.attacker.factions, *scene_.writer);
      if (gist.has(cue::agree) && battle.filing && battle.filing->by_attacker != attacker)
        acts.push_back({Confirm{battle.id}});
    }
    if (gist.has(cue::yield) && fighter() != nullptr)
      acts.push_back({Concede{battle_at(scene_.state, fighter()->at)->id}});
    if (gist.has(cue::yield) && desk_.legal.checked({Quit{}})) acts.push_back({Quit{}});
    if (acts.empty()) return false;
    problem_ = "That cannot be undone, so it needs plain words.";
    refuse(source, {}, std::move(acts));
    return true;
  }

  /// "Army-3 moves to Athens and joins Army-2" is one order.
  [[nodiscard]] bool merges_on_arrival(const Order& next) const {
    const auto* merge = std::get_if<Merge>(&next.deed);
    const auto* march = given_.empty() ? nullptr : std::get_if<March>(&given_.back().deed);
    const Force* host = merge == nullptr ? nullptr : find_force(scene_.state, merge->into);
    return host != nullptr && march != nullptr && march->force == merge->force && march->to == host->at;
  }

  void add_trigger(std::vector<Order>& orders) const {
    auto* play = orders.size() == 1 ? std::get_if<Play>(&orders.front().deed) : nullptr;
    if (!trigger_ || play == nullptr) return;
    const Gist& gist = gists_[*trigger_];
    Condition condition{.any_move = !gist.has(cue::attack)};
    if (gist.rival && gist.rival->size() == 1) condition.force = gist.rival->front();
    if (!gist.rival && gist.factions.empty() && gist.has_pronoun && play->force &&
        play->force->faction != scene_.writer)
      condition.force = play->force;
    if (!gist.factions.empty()) condition.faction = gist.factions.front();
    if (condition.force) condition.faction = condition.force->faction;
    if (!gist.places.empty() && (gist.factions.empty() ||
                                 scene_.pack[gist.places.back()].id != scene_.pack[gist.factions.front()].id))
      condition.place = gist.places.back();
    for (const Word& word : words_in(stretches_[*trigger_].items)) {
      if (!condition.place && (word.is(Term::noun, Noun::us) || word.is(Term::my)))
        condition.against = scene_.writer;
    }
    play->condition = condition;
  }

  void offer(const Gist& gist, const Ranking& ranking, const std::string& source, bool has_order) {
    if (has_order && !gist.has(cue::verbs | cue::later) && gist.places.empty() && !gist.cu && !objected_) {
      // It may mean that the force is to do nothing after all.
      if (given_.empty() && desk_.ledger.is_changing()) done(desk_.ledger.doubt(gist, source));
      if (accounted_) return;
    }
    const bool unwanted = gist.has(cue::negation | cue::later);
    refuse(source, unwanted ? std::vector<Order>{} : ranking.best.empty() ? ranking.others : ranking.best);
  }

  /// A clause that gave no order is talk, a problem or a remark.
  void account_for(const Gist& gist, const Ranking& ranking, const std::string& source, bool has_subject,
                   bool stopped) {
    const bool is_talk = gist.has(told | cue::reported) || gist.foreign;
    const bool is_title = has_subject && gist.own.front().size() > 1 && !gist.has(cue::deeds) &&
                          gist.places.empty() && !gist.cu;
    const bool of_card = !gist.cards.empty() && (gist.unknown <= 1 || gist.has(cue::play | cue::card));
    const bool may_be_order = (has_subject && !is_title) ||
                              (gist.has(cue::deeds) && !ranking.others.empty()) || of_card ||
                              (gist.cu && (!gist.bare_number || desk_.ledger.is_changing()));
    const bool has_order = has_subject && !desk_.ledger.matching({.own = gist.own}).empty();
    if (is_talk && (gist.foreign || (gist.rp && !has_subject) || gist.has(cue::reported | cue::past) ||
                    has_order || (ranking.best.empty() && !(has_subject && !gist.places.empty())))) {
      is_talk_ = true;
    } else if (may_be_order && !(accounted_ && !has_subject && gist.cards.empty() &&
                                 (stopped || ranking.others.empty() || !gist.has(cue::deeds)))) {
      offer(gist, ranking, source, has_order);
    } else if (accounted_ && !stopped &&
               ((gist.has(cue::goods & ~cue::card) && gist.has(cue::build)) ||
                (gist.cu && !gist.bare_number) || gist.has(cue::ally | cue::evade))) {
      refuse(source, ranking.others);
    } else if (accounted_ && gist.names_something()) {
      desk_.script.remarks.push_back(scene_.typed(words_in(stretches_[at_].items)));
    }
  }

  void order(Gist gist, const std::string& source) {
    if (offer_act(gist, source)) return;
    const bool about_game = gist.names_something() || gist.has(cue::deeds);
    const bool is_talk = gist.has(told | cue::reported) || gist.foreign;
    if (gist.own.size() == 1 && gist.own.front().size() == 1 && (is_talk || !gist.has(cue::verbs)) &&
        !desk_.memory.headed)
      desk_.memory.actors = gist.own.front();
    const bool stopped = objected_ || is_talk || gist.has(unsure | cue::negation);
    if (about_game && !stopped && !trigger_ && !when_ &&
        (gist.own.empty() ? any_of(stretches_[at_].opener, cue::contrast) && !gist.has(cue::deeds)
                          : gist.has(cue::verbs)) &&
        stretches_.size() > 1 && !gist.has(cue::cancel | cue::vague) && gist.cues == gists_[at_].cues &&
        compose(stretches_[at_].items, source)) {
      verb_before_ = gist;
      return;
    }
    const bool has_subject = !gist.own.empty();
    fill_in(gist);
    if (!about_game) return;
    Ranking ranking = ranked(gist);
    add_trigger(ranking.best);
    // "Go on", "take care" and "hold on" are no orders, whatever force could obey them.
    const bool specific = gists_[at_].names_something() || gist.has(cue::goods & ~cue::card) ||
                          gist.has(cue::siege | cue::recruit | cue::fortify) ||
                          (!gist.own.empty() && gist.unknown <= 1);
    if (!specific) return;
    if (!stopped && follows_up(gist, ranking, source)) return;
    const bool card_only =
        !trigger_ || (!ranking.best.empty() && std::holds_alternative<Play>(ranking.best.front().deed)) ||
        at_ + 1 < *trigger_;
    if (!stopped && !ranking.best.empty() && card_only) {
      if (auto* march = std::get_if<March>(&ranking.best.front().deed);
          march != nullptr && when_ == Outcome::defeat && gist.has(cue::move | cue::retreat)) {
        ranking.best = {Order{Retreat{march->force, march->to}}};
      }
      if (merges_on_arrival(ranking.best.front())) desk_.ledger.note(cue::change);
      verb_before_ = gist;
      return give(ranking.best, source, gist.cues | (says_also(words_) && given_.empty() ? cue::more : 0));
    }
    account_for(gist, ranking, source, has_subject, stopped);
  }

  Words words_;
  std::string problem_;
  const Desk& desk_;
  const Scene& scene_;
  std::vector<Item> items_;
  std::vector<Stretch> stretches_;
  std::vector<Gist> gists_;
  std::string source_;
  std::size_t at_ = 0;
  std::vector<Order> given_;
  std::optional<Gist> verb_before_;
  std::optional<Outcome> when_;
  std::optional<std::size_t> trigger_;  ///< the clause that a card waits for
  Cues carried_ = 0;                    ///< from the clause before
  bool objected_ = false;
  bool denied_ = false;
  bool accounted_ = false;  ///< it has given an order, a change or a problem
  bool refused_ = false;
  bool is_talk_ = false;
};

}  // namespace

void weigh_sentence(Words words, const std::string& problem, const Desk& desk) {
  Weigher(words, problem, desk).run();
}

bool opens_with_force(Words words, const Scene& scene) {
  const Word* colon = first_of(words, {Term::colon});
  if (colon == nullptr || colon == &words.back() || colon[1].gap > Gap::line) return false;
  const std::vector<Item> items =
      items_of(Words(words.data(), std::min(colon + 3, words.data() + words.size())), scene);
  return std::ranges::any_of(items, [&](const Item& item) {
    return item.kind == Item::Kind::own && item.words.data() < colon && !item.word().is(Term::forces);
  });
}

}  // namespace cursus::map_campaign::reader
