#include "games/map_campaign/reader/sheet/weigher.hpp"

#include <fmt/core.h>

#include "cursus/text/english.hpp"
#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/questions/questions.hpp"

namespace cursus::map_campaign::reader {
namespace {

/// Whether words that give nothing must still be shown, so that their writer sees that.
bool is_worth_listing(const Gist& gist) {
  const auto is_counted = [](const Item* amount) { return amount->measure != Measure::bare; };
  return !gist.own.empty() || !gist.rivals.empty() || !gist.places.empty() || !gist.cards.empty() ||
         !gist.units.empty() || std::ranges::any_of(gist.amounts, is_counted) ||
         (gist.has(Cue::vague) && gist.has(cues::verbs)) ||
         gist.has(cues::weighty | Cue::ally | Cue::concede | Cue::quit) ||
         (!gist.factions.empty() && gist.items.size() > 2) ||
         (gist.has(cues::verbs | cues::acts) && gist.unknown == 0 && !gist.has(Cue::greeting));
}

class Weigher {
 public:
  Weigher(Clauses sentence, const std::string& objection, Desk& desk, Story& story)
      : sentence_(sentence),
        objection_(objection),
        desk_(desk),
        scene_(desk.scene),
        story_(story),
        whole_(without_greetings()) {}

  void run() {
    std::vector<std::size_t> idle;
    const std::vector<bool> heard =
        objection_.empty() ? story_.hear(sentence_) : std::vector<bool>(sentence_.size(), false);
    for (std::size_t at = 0; at < sentence_.size(); ++at) {
      const Focus focus{sentence_, at, source_of(at), given_};
      if (heard[at] || weigh(focus)) {
        is_accounted_for_ = true;
      } else if (is_worth_listing(focus.gist())) {
        idle.push_back(at);
      }
      desk_.context.remember(focus.clause());
    }
    if (!is_accounted_for_ && answer(whole_)) return;
    for (const std::size_t at : idle) {
      std::vector<Order> hinted =
          objection_.empty() ? orders_hinted_at(sentence_[at], desk_) : std::vector<Order>{};
      const bool is_covered =
          is_accounted_for_ && count_of_orders_ <= 1 && sentence_[at].opener < Break::soft;
      if (!hinted.empty() ||
          (!is_covered && !is_settled(sentence_[at].gist) && looks_like_an_order(sentence_[at], scene_)))
        desk_.ledger.suspect(is_accounted_for_ ? typed(at, at + 1) : whole_, std::move(hinted));
    }
    if (!is_accounted_for_ && !idle.empty()) return desk_.script.remarks.push_back(whole_);
    for (const std::size_t at : idle) {
      if (source_of(at) != whole_ || count_of_orders_ > 1) desk_.script.remarks.push_back(typed(at, at + 1));
    }
  }

 private:
  [[nodiscard]] std::string typed(std::size_t from, std::size_t to) const {
    return scene_.typed(words_in(items_in(sentence_.subspan(from, to - from))));
  }

  /// A person's name is no part of an order, which is kept for good.
  [[nodiscard]] std::string without_greetings() const {
    const auto is_idle = [](const Clause& clause) { return !clause.gist.is_of_the_game(); };
    std::size_t from = 0;
    std::size_t to = sentence_.size();
    if (to > 1 && is_idle(sentence_.front()) && sentence_.front().first().has(Cue::greeting)) from = 1;
    for (std::size_t at = to; --at > from && is_idle(sentence_[at]);) {
      if (sentence_[at].first().has(Cue::greeting) ||
          spelt_as(sentence_[at].first().word(), {"cheers", "thanks", "ta"}))
        to = at;
    }
    return typed(from, to);
  }

  static bool is_an_order(const Clause& clause) {
    return !clause.is_aside && !clause.is_condition && !clause.readings.empty();
  }

  /// A sentence with one order is shown whole.
  [[nodiscard]] std::string source_of(std::size_t at) const {
    const auto changes = [](const Clause& clause) {
      return clause.gist.has(cues::second_thoughts - Cue::instead);
    };
    if (sentence_.size() == 1 ||
        (count_of_orders_ <= 1 && std::ranges::none_of(sentence_.subspan(1), changes)))
      return whole_;
    Items items = sentence_[at].gist.items;
    if (items.size() > 1 && items.front().has(Cue::joint)) items = items.subspan(1);
    if (items.size() > 1 && items.back().has(Cue::comma)) items = items.first(items.size() - 1);
    return scene_.typed(words_in(items));
  }

  /// All that it names is in an order already, so it can only be colour.
  [[nodiscard]] bool is_settled(const Gist& gist) const {
    const Description described = description_in(gist);
    return described.has_names()
               ? !desk_.ledger
                      .matching(
                          {.forces = described.forces, .places = described.places, .cards = described.cards})
                      .empty()
               : !given_.empty() && !gist.has(Cue::sake | Cue::send | Cue::give);
  }

  bool answer(const std::string& question) {
    std::optional<Answer> found = answer_to(scene_.pack, scene_.state, scene_.writer, question);
    if (found) desk_.script.answers.push_back(std::move(*found));
    return found.has_value();
  }

  /// True if the clause has come to something.
  bool weigh(const Focus& focus) {
    const Clause& clause = focus.clause();
    if (clause.is_aside) {
      if (clause.gist.is_of_the_game() && given_.empty()) desk_.ledger.mention(description_in(clause.gist));
      return false;
    }
    if (clause.is_condition ||
        (desk_.context.list_verb.has(Cue::keep) && !clause.gist.cards.empty() && clause.gist.verb == nullptr))
      return false;
    if (clause.stops.has(Cue::asking) && !clause.gist.has(Cue::cancel) && (is_answered_ || question(focus)))
      return true;
    if (objection_.empty() &&
        (repeats(focus) || puts_off(focus) || change_of_mind(focus, desk_) || has_no_orders(clause)))
      return true;
    return order(focus);
  }

  bool question(const Focus& focus) {
    if (focus.at > 0 && sentence_[focus.at - 1].stops.has(Cue::asking)) return false;
    is_answered_ = answer(is_accounted_for_ ? typed(focus.at, sentence_.size()) : whole_);
    return is_answered_;
  }

  bool has_no_orders(const Clause& clause) {
    const Gist& gist = clause.gist;
    const bool is_plain = gist.has(Cue::nothing | Cue::finished) && !gist.names_something() &&
                          gist.unknown == 0 && clause.stops.empty() && !gist.has(cues::verbs | cues::acts) &&
                          clause.condition == nullptr && !(desk_.context.is_headed && gist.has(Cue::nothing));
    const bool is_of_orders = std::ranges::any_of(gist.items, [](const Item& item) {
      return item.has(Cue::nothing) || item.word().text.ends_with("orders") ||
             item.word().text.starts_with("nothing");
    });
    if (is_plain && is_of_orders) desk_.script.no_orders = true;
    return is_plain;
  }

  /// "Same as last turn"
  bool repeats(const Focus& focus) {
    const Gist& gist = focus.gist();
    if (!gist.has(Cue::repeat) || !focus.clause().stops.empty() || gist.unknown > 1 ||
        gist.has(cues::weighty | Cue::ally) || !gist.places.empty())
      return false;
    RepeatedOrders repeated{focus.source};
    for (const Item* own : gist.own) std::ranges::copy(own->forces, std::back_inserter(repeated.forces));
    if (!given_.empty() && gist.own.empty() && !gist.has(Cue::others)) return false;
    if (gist.own.empty() && desk_.context.is_actor_fresh && desk_.context.actor && given_.empty())
      repeated.forces = desk_.context.actor->forces;
    desk_.script.repeats.push_back(std::move(repeated));
    return true;
  }

  /// "But that's for winter", of the order before it.
  bool puts_off(const Focus& focus) {
    const Gist& gist = focus.gist();
    const bool points_back = gist.has(Cue::the | Cue::it) && gist.has(Cue::be | Cue::cancel | Cue::keep) &&
                             gist.unknown == 0 && !gist.names_something();
    if (!gist.has(Cue::later) || gist.has(Cue::negation) || !points_back || desk_.ledger.has_just_dropped() ||
        (desk_.ledger.topic() && desk_.ledger.matching(*desk_.ledger.topic()).empty()))
      return false;
    const std::vector<Order> live = desk_.ledger.live();
    const std::optional<Order> last = live.size() == 1 ? live.front() : desk_.ledger.latest();
    if (!last) return false;
    desk_.ledger.remove(*last, focus.source);
    lodge(focus, {*last});
    return true;
  }

  /// False unless the clause names a later turn.
  bool lodge(const Focus& focus, const std::vector<Order>& orders) {
    const Items items = focus.gist().items;
    const auto turn = std::ranges::find_if(
        items, [](const Item& item) { return item.is(Item::Kind::turn) && item.has(Cue::later); });
    if (turn == items.end() || std::ranges::any_of(orders, is_an_act, &Order::deed)) return false;
    std::string text;
    for (const Order& order : orders)
      text += sentence_for({scene_.pack, scene_.state, scene_.writer}, order) + '\n';
    desk_.script.later.push_back({focus.source, turn_id(scene_.pack, turn->count.value_or(0)), text});
    return true;
  }

  bool order(const Focus& focus) {
    const Clause& clause = focus.clause();
    Context& context = desk_.context;
    if (clause.condition != nullptr && (!context.is_actor_fresh || !context.actor)) {
      if (std::optional<Item> fighter = fighter_in(*clause.condition, scene_))
        context.actor = std::move(fighter);
    }
    if (echoes_the_sheet(focus)) return true;
    if (!context.actor && clause.gist.has(Cue::it) &&
        (desk_.ledger.is_changing() || !clause.gist.cards.empty()))
      context.actor = only_force_ordered(clause);
    std::optional<Gist> filled = context.filled_in(clause, scene_, desk_.ledger.is_changing());
    if (!story_.battle().empty() && clause.gist.has(cues::acts)) {
      if (!filled) filled = clause.gist;
      filled->battle = story_.battle();
      if (story_.is_ruling()) filled->cues |= Cue::ruling;
    }
    const Gist& gist = filled ? *filled : clause.gist;
    Meaning meaning = filled ? meaning_of(rank_readings(gist, scene_), gist, scene_, desk_.legal)
                             : meaning_of(clause.readings, gist, scene_, desk_.legal);
    const bool is_talk = gist.is_talk() || clause.stops.has(Cue::past | Cue::reported);
    if (gist.has(Cue::cancel) && gist.has(Cue::orders) && meaning.orders.empty() && !is_talk &&
        !(gist.own.empty() && gist.rivals.empty()))
      return refuse(
          focus,
          R"(Nothing was cancelled. To cancel an order, say just that, as in "Cancel Army-1's order".)", {});
    if (is_talk || (meaning.orders.empty() && meaning.problem.empty())) return account_for(focus, is_talk);
    if (is_colour(focus, gist, meaning)) return false;
    if (clause.stops == Cue::later && clause.condition == nullptr && !meaning.orders.empty() &&
        objection_.empty() && lodge(focus, meaning.orders))
      return true;
    if (std::string stop = what_stops(clause, meaning.orders); !stop.empty())
      return refuse_stopped(focus, gist, std::move(meaning), std::move(stop));
    if (is_too_loose(focus, gist, meaning)) return false;
    if (meaning.orders.empty()) return is_worth_asking(gist) && refuse(focus, meaning.problem, meaning.near);
    return give(focus, gist, meaning.orders);
  }

  /// "Army-4 too" and "Army-3 goes with them", after a mail that gave one order.
  bool echoes_the_sheet(const Focus& focus) {
    const Gist& gist = focus.gist();
    if (!gist.has(Cue::more | Cue::joint | Cue::likewise | Cue::with)) return false;
    const std::vector<Order> live = desk_.ledger.live();
    const bool is_an_ally = !live.empty() && std::holds_alternative<Ally>(live.back().deed) &&
                            gist.factions.size() == 1 && gist.has(Cue::more | Cue::joint) &&
                            gist.own.empty() && gist.cards.empty() && !gist.is_talk();
    if (is_an_ally && !gist.has(cues::deeds | cues::stops) && gist.unknown == 0 && gist.amounts.empty() &&
        objection_.empty())
      return give(focus, gist, {{Ally{gist.factions.front()->faction.value_or(FactionId{})}}});
    const bool is_alike = gist.has(Cue::there) && gist.has(Cue::more) ? gist.has(cues::travel)
                          : gist.has(Cue::likewise | Cue::more)
                              ? !gist.has(cues::deeds)
                              : gist.has(Cue::with) && gist.has(Cue::it) && gist.has(Cue::move);
    if (!is_alike || gist.own.size() != 1 || !gist.places.empty() || !gist.amounts.empty() ||
        gist.unknown > 0 || !focus.clause().stops.empty() || gist.is_talk() || !objection_.empty() ||
        focus.clause().condition != nullptr || live.empty() || (live.size() > 1 && !desk_.ledger.latest()) ||
        (desk_.context.last_order && !gist.has(Cue::with)))
      return false;
    std::optional<Order> twin = with_changes(live.back(), {.forces = {gist.own.front()->forces}}, scene_);
    if (!twin) return false;
    if (auto* march = std::get_if<March>(&twin->deed)) march->share = {};
    return give(focus, gist, {*twin});
  }

  /// An order is not taken, but only offered, if the position chose its force or its verb, and strange words
  /// abound.
  [[nodiscard]] bool is_too_loose(const Focus& focus, const Gist& gist, const Meaning& meaning) const {
    if (meaning.orders.empty()) return false;
    const Order& order = meaning.orders.front();
    const bool is_bidding = gist.verb != nullptr && std::ranges::none_of(gist.items, [&](const Item& item) {
                              return item.is_unknown() && gist.is_before_verb(item);
                            });
    // "I'll need it more at Syracuse"
    if (focus.gist().own.empty() && gist.verb == nullptr && gist.has(Cue::we) &&
        std::holds_alternative<March>(order.deed))
      return true;
    if (gist.own.empty() && gist.cards.empty() && !forces_ordered(order.deed).empty())
      return gist.unknown > 0 && !is_bidding;
    // "I've written Army-1 to Thrace three times"
    const auto is_perfect = [&](const Item& item) {
      return item.word().text == "i've" && gist.beside(item, 1).is_unknown();
    };
    if (gist.verb == nullptr && std::ranges::any_of(gist.items, is_perfect)) return true;
    if (!std::holds_alternative<Temple>(order.deed) ||
        gist.has(cues::buying | Cue::wish | Cue::polite | Cue::please))
      return false;
    const bool is_in_talk =
        focus.next() != nullptr && focus.next()->opener < Break::soft && focus.next()->gist.is_talk();
    return is_in_talk || (gist.has(Cue::we) && gist.unknown > 0);
  }

  /// Words that name no force give no order if much else is said, or if the force has its order already.
  [[nodiscard]] bool is_colour(const Focus& focus, const Gist& gist, const Meaning& meaning) const {
    const std::vector<ForceRef> forces =
        meaning.orders.empty() ? std::vector<ForceRef>{} : forces_ordered(meaning.orders.front().deed);
    // "Two can stay in Bruttium", after the order that takes the rest.
    if (!forces.empty() && std::holds_alternative<Hold>(meaning.orders.front().deed) &&
        focus.gist().own.empty() && !desk_.ledger.is_changing() && !focus.gist().amounts.empty())
      return true;
    if (!focus.gist().own.empty() || forces.empty() || scene_.at_council() ||
        focus.clause().condition != nullptr || gist.has(Cue::evade | Cue::retreat | Cue::then))
      return false;
    const bool is_ordered = !desk_.ledger.matching({.forces = {forces}}).empty();
    const bool has_subject = gist.verb != nullptr && gist.beside(*gist.verb, -1).is_unknown() &&
                             !text::is_english(gist.beside(*gist.verb, -1).word().text);
    // "The recruiting can go ahead"
    const auto is_of_its_kind = [&](const Order& order) {
      return order.deed.index() == meaning.orders.front().deed.index();
    };
    if (gist.verb != nullptr && gist.beside(*gist.verb, -1).has(Cue::the) && gist.places.empty() &&
        gist.amounts.empty() && std::ranges::any_of(desk_.ledger.live(), is_of_its_kind))
      return true;
    if (gist.own.empty() && (has_subject || (gist.unknown > 2 && gist.places.empty()))) return true;
    return is_ordered && !desk_.ledger.is_changing() && gist.places.empty() && gist.amounts.empty() &&
           (gist.unknown > 0 || gist.verb == nullptr || gist.beside(*gist.verb, -1).has(Cue::the));
  }

  [[nodiscard]] std::optional<Item> only_force_ordered(const Clause& clause) const {
    Item actor{.kind = Item::Kind::own, .words = clause.words()};
    for (const Order& order : desk_.ledger.live())
      std::ranges::copy(forces_ordered(order.deed), std::back_inserter(actor.forces));
    return actor.forces.size() == 1 ? std::optional(actor) : std::nullopt;
  }

  /// Empty if nothing does. Orders that can wait on a condition are tied to it.
  std::string what_stops(const Clause& clause, std::vector<Order>& orders) const {
    if (!objection_.empty()) return objection_;
    const auto word_for = [&](Cues cue) {
      std::vector<const Clause*> near{&clause};
      for (const Clause& other : sentence_) near.push_back(&other);
      for (const Clause* one : near) {
        const auto found =
            std::ranges::find_if(one->gist.items, [&](const Item& item) { return item.has(cue); });
        if (found != one->gist.items.end()) return scene_.quoted(found->words);
      }
      return std::string("that");
    };
    if (clause.stops.has(Cue::asking)) return "A question is not an order.";
    if (clause.stops.has(Cue::negation))
      return fmt::format("With {} in it this is not an order. Say only what is to be done.",
                         word_for(Cue::negation));
    if (clause.stops.has(Cue::later))
      return fmt::format(
          "This says {}, so it is no order for this turn. To lodge it, write it under a heading such as "
          "\"For {}:\".",
          word_for(Cue::later), season_name(scene_.pack, scene_.state.turn + 1));
    if (!(clause.stops - Cue::condition).empty())
      return fmt::format("With {} in it this is not a firm order.", word_for(clause.stops));
    if (clause.stops.empty() && (clause.condition == nullptr || apply_condition(orders, clause, scene_)))
      return "";
    return "An order cannot wait on that. Only a card can wait for an attack or a move, and only a force in "
           "a battle for its result.";
  }

  /// Anyone may write "take care" or "go on", but nobody names a force or a siege in passing.
  [[nodiscard]] bool is_worth_asking(const Gist& gist) const {
    const Gist& own = sentence_.size() == 1 ? sentence_.front().gist : gist;
    const bool is_imperative =
        gist.verb != nullptr && (gist.unknown <= 1 || (gist.has(Cue::ally) && scene_.at_council())) &&
        !gist.has(Cue::we) && gist.has(cues::weighty | Cue::ally | Cue::build | Cue::play | cues::acts);
    const bool is_borrowed = !gist.own.empty() && !has_kind(gist.items, Item::Kind::own);
    if (is_borrowed && !given_.empty()) return gist.has(cues::weighty) && gist.unknown == 0;
    return (!own.own.empty() && (!is_borrowed || gist.unknown <= 1)) || !gist.cards.empty() ||
           !gist.places.empty() || !gist.factions.empty() || is_imperative ||
           gist.has(Cue::card | Cue::stronghold | Cue::games | Cue::new_army | Cue::train | Cue::pirates |
                    cues::acts) ||
           gist.amount({Measure::cu, Measure::ships, Measure::rp}) != nullptr;
  }

  bool refuse_stopped(const Focus& focus, const Gist& gist, Meaning meaning, std::string problem) {
    const bool is_vain = focus.clause().stops.has(Cue::negation | Cue::later);
    const bool is_plain = !meaning.orders.empty() || has_kind(gist.items, Item::Kind::own);
    if (!is_plain || (is_accounted_for_ && is_vain && !has_kind(gist.items, Item::Kind::own))) return false;
    if (is_vain && !has_kind(gist.items, Item::Kind::own) && !gist.names_something() &&
        !gist.has(cues::goods))
      return false;
    if (focus.clause().condition != nullptr) {
      for (Order& order : meaning.orders) order.when.reset();
    }
    return refuse(focus, std::move(problem),
                  is_vain                  ? std::vector<Order>{}
                  : meaning.orders.empty() ? meaning.near
                                           : meaning.orders);
  }

  bool refuse(const Focus& focus, std::string problem, const std::vector<Order>& meant) {
    std::vector<Order> offers = desk_.legal.first_of(meant);
    if (!meant.empty() && is_an_act(meant.front().deed)) offers = {meant.front()};
    if (offers.empty() && !meant.empty()) offers = desk_.legal.nearest(meant.front());
    std::vector<Sentence>& sentences = desk_.script.sentences;
    if (has_refused_ && !sentences.empty() && !sentences.back().problem.empty() &&
        !sentences.back().withdrawn) {
      // One sentence is one problem, however many of its clauses fail.
      sentences.back().source = whole_;
      for (Order& offer : offers) {
        if (sentences.back().offers.size() < most_offers && !contains(sentences.back().offers, offer))
          sentences.back().offers.push_back(std::move(offer));
      }
      return true;
    }
    desk_.ledger.settle();
    has_refused_ = true;
    sentences.push_back(
        {.source = given_.empty() && count_of_orders_ <= 2 && focus.clause().stops.has(Cue::alternative)
                       ? whole_
                       : focus.source,
         .problem = std::move(problem),
         .offers = std::move(offers)});
    return true;
  }

  /// A clause that reads as no order may still name a force that was meant to have one.
  bool account_for(const Focus& focus, bool is_talk) {
    const Gist& own = focus.gist();
    if (own.is_of_the_game())
      desk_.ledger.mention(own.is_foreign
                               ? Description{.cues = Cue::he, .factions = description_in(own).factions}
                               : description_in(own));
    if (own.has(Cue::lasting) && !given_.empty() && own.unknown == 0) return make_lasting();
    if (!scene_.writer && !is_talk && !own.own.empty() && own.has(cues::verbs))
      return refuse(focus, "The coordinator has no forces. Orders for a faction are entered at the desk.",
                    {});
    if (is_talk || own.has(Cue::orders | Cue::finished) || own.own.empty() || own.own.front()->means_all ||
        !focus.clause().stops.empty() || own.own.front()->forces.empty())
      return false;
    const bool is_alone =
        own.unknown == 0 && !own.has(cues::deeds) && own.places.size() + own.amounts.size() <= 2;
    const Clause* next = focus.next();
    const bool is_subject =
        next != nullptr && std::ranges::any_of(sentence_.subspan(focus.at + 1), [](const Clause& later) {
          return later.gist.own.empty() || later.gist.has(Cue::merge | Cue::carry);
        });
    if (is_subject ||
        (is_alone && own.own.front()->forces.size() > 1 && !own.own.front()->word().is(Term::force)))
      return false;
    if (!desk_.ledger.matching({.forces = {own.own.front()->forces}}).empty())
      return given_.empty() && desk_.ledger.is_changing() &&
             desk_.ledger.doubt(description_in(own), focus.source);
    const ForceRef force = own.own.front()->forces.front();
    const std::string problem =
        fmt::format("This names {} but gives it no order that is known.{}", force_name(scene_.pack, force),
                    advice(scene_.at_council() ? "Build 2 CU for Army-1" : "Army-1 moves to <territory>"));
    return refuse(focus, problem,
                  {{Besiege{force}}, {Recruit{force}}, {Hold{force}}, {Build{.force = force, .cu = 1}}});
  }

  /// ", until it gets there"
  bool make_lasting() {
    if (desk_.script.sentences.empty()) return false;
    std::optional<Order>& last = desk_.script.sentences.back().order;
    if (!last) return false;
    last->lasting.always = std::holds_alternative<Evade>(last->deed);
    last->lasting.until_taken = last->lasting.until_taken || std::holds_alternative<Besiege>(last->deed);
    last->lasting.until_there = !last->lasting.any() && (std::holds_alternative<March>(last->deed) ||
                                                         std::holds_alternative<Transport>(last->deed));
    return true;
  }

  /// "Army-1 retreats to Italia" says where to go if beaten, which needs a battle or another order.
  [[nodiscard]] bool is_bare_retreat(const Focus& focus, const Order& order) const {
    const auto* retreat = std::get_if<Retreat>(&order.deed);
    const Force* force = retreat == nullptr ? nullptr : find_force(scene_.state, retreat->force);
    return force != nullptr && focus.clause().condition == nullptr &&
           battle_at(scene_.state, force->at) == nullptr &&
           desk_.ledger.matching({.forces = {{retreat->force}}}).empty();
  }

  /// "Oh, and a temple"
  [[nodiscard]] bool is_afterthought() const {
    for (const Item* item = &sentence_.front().first(); item <= &sentence_.back().last(); ++item) {
      if (!item->has(Cue::filler | Cue::comma)) return item->has(Cue::joint) && !item->has(Cue::then);
    }
    return false;
  }

  bool give(const Focus& focus, const Gist& gist, const std::vector<Order>& orders) {
    Ledger& ledger = desk_.ledger;
    if (is_bare_retreat(focus, orders.front())) {
      const auto& retreat = std::get<Retreat>(orders.front().deed);
      return refuse(focus, "This could be a move, or where to go if beaten.",
                    {{March{retreat.force, retreat.to}}, orders.front()});
    }
    if (orders.size() == 1 && fold_into_last(orders.front(), focus, desk_)) return true;
    const bool is_changing = ledger.is_changing();
    const bool is_known = std::ranges::any_of(gist.items, [&](const Item& item) {
      return item.has(cues::goods) && gist.beside(item, -1).has(Cue::the);
    });
    if (orders.size() == 1 && (gist.has(Cue::instead | Cue::correct) || (is_changing && is_known)))
      ledger.make_room(orders.front(), focus.source, !gist.has(Cue::instead));
    const bool adds =
        !gist.has(Cue::goal | Cue::correct | Cue::instead) &&
        (gist.has(Cue::more) || (given_.empty() && is_afterthought()) ||
         (sentence_.front().gist.has(Cue::more) && !sentence_.front().reads_as_order()) ||
         (sentence_.back().gist.has(Cue::more) && sentence_.back().readings.empty() && !is_changing));
    for (const Order& order : orders) {
      if (contains(given_, order) && !forces_ordered(order.deed).empty() && !scene_.at_council()) continue;
      const bool is_once_only = std::holds_alternative<Evade>(order.deed) ||
                                std::holds_alternative<Quit>(order.deed) || is_an_act(order.deed);
      if (is_once_only && contains(given_, order)) continue;
      if (is_changing) ledger.note(Cue::change);
      ledger.add({.source = focus.source, .order = order, .in_addition = adds});
      given_.push_back(order);
    }
    desk_.context.last_order = gist;
    return true;
  }

  Clauses sentence_;
  const std::string& objection_;
  Desk& desk_;
  const Scene& scene_;
  Story& story_;
  std::string whole_;
  std::ptrdiff_t count_of_orders_ = std::ranges::count_if(sentence_, is_an_order);
  std::vector<Order> given_;
  bool is_accounted_for_ = false;
  bool is_answered_ = false;
  bool has_refused_ = false;
};

}  // namespace

void weigh_sentence(Clauses sentence, const std::string& objection, Desk& desk, Story& story) {
  Weigher(sentence, objection, desk, story).run();
}

}  // namespace cursus::map_campaign::reader
