#include <fmt/core.h>

#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/sheet/desk.hpp"

// People change their minds, within a text and from one text to the next.
namespace cursus::map_campaign::reader {
namespace {

/// "not Nabataea", "rather than the games"
bool is_contrast(const Clause& clause) {
  const Gist& gist = clause.gist;
  return gist.has(Cue::instead_of) ||
         (gist.has(Cue::negation) && !gist.has(cues::verbs | Cue::be | Cue::wish | Cue::modal) &&
          gist.unknown == 0 && gist.is_of_the_game());
}

class SecondThought {
 public:
  SecondThought(const Focus& focus, Desk& desk)
      : focus_(focus),
        gist_(focus.gist()),
        desk_(desk),
        ledger_(desk.ledger),
        described_(description_in(gist_)) {}

  bool weigh() {
    if (gist_.has(Cue::afresh) && is_firm()) return start_afresh();
    if (gist_.items.front().word().text == "no card" && gist_.items.size() <= 2 &&
        withdraw({.cues = Cue::play}))
      return true;
    if (gist_.has(Cue::cancel) && !gist_.has(Cue::passage | Cue::stand_in | Cue::unreliable))
      return cancellation();
    if (gist_.has(Cue::retract) && !described_.says_anything()) {
      ledger_.retract(focus_.source, gist_.items.front().word().text.ends_with("mind") ||
                                         gist_.items.front().word().text.ends_with("ing"));
      return true;
    }
    if (gist_.has(Cue::keep) && !gist_.has(Cue::play | Cue::discard | Cue::negation | Cue::otherwise) &&
        focus_.clause().condition == nullptr && keeps_a_card())
      return true;
    const bool wavers = gist_.has(Cue::hedge) && gist_.has(Cue::we) && gist_.has(Cue::vague) &&
                        gist_.verb == nullptr && described_.says_anything();
    if (wavers && ledger_.doubt(described_, focus_.source)) return true;
    if (!is_firm() || gist_.is_foreign) return false;
    if (gist_.has(Cue::negation | Cue::instead_of)) return denial();
    return adds_more() || leaves_some() || (described_.says_anything() && (has_doubts() || correction()));
  }

 private:
  [[nodiscard]] bool is_firm() const {
    const Cues own = gist_.has(Cue::negation | Cue::cancel) && gist_.has(Cue::we) ? Cues(Cue::hedge) : Cues{};
    const bool only_thinks = std::ranges::none_of(
        gist_.items, [](const Item& item) { return item.has(Cue::hedge) && item.word().text != "think"; });
    return !(focus_.clause().stops - (only_thinks ? own : Cues{})).has(cues::unsure - Cue::later) &&
           focus_.clause().condition == nullptr;
  }

  /// "Ignore that, was in the pub"
  [[nodiscard]] bool is_imperative() const {
    return gist_.items.front().has(Cue::cancel) && !gist_.items.front().has(Cue::past);
  }

  void note_actor() {
    if (described_.forces.size() == 1) return;
    const std::vector<Sentence>& sentences = desk_.script.sentences;
    const std::optional<Order> order = sentences.empty() ? std::nullopt : sentences.back().withdrawn;
    if (const std::vector<ForceRef> forces = order ? forces_ordered(order->deed) : std::vector<ForceRef>{};
        forces.size() == 1)
      desk_.context.actor = Item{.kind = Item::Kind::own, .words = focus_.clause().words(), .forces = forces};
  }

  bool withdraw(const Description& described) {
    if (!ledger_.withdraw(described, focus_.source)) return false;
    note_actor();
    return true;
  }

  bool start_afresh() {
    const auto replaces = [](const Item& item) {
      return item.has(Cue::afresh) &&
             item.word().text.starts_with("re") != item.word().text.starts_with("su");
    };
    if (std::ranges::none_of(gist_.items, replaces)) ledger_.cancel_all();
    desk_.script.cancels_all = true;
    return true;
  }

  bool cancellation() {
    if ((gist_.has(Cue::negation) && !gist_.has(Cue::correct)) || gist_.is_foreign ||
        (gist_.has(Cue::past) && !gist_.has(Cue::last_mail | Cue::orders) && !is_imperative()))
      return false;
    if (!gist_.rivals.empty() && !gist_.has(Cue::card | cues::travel) && gist_.cards.empty() &&
        gist_.own.empty())
      return false;
    if (!is_firm()) return described_.says_anything() && ledger_.doubt(described_, focus_.source);
    if (cancels_by_position()) return true;
    if (gist_.has(Cue::last_mail) && gist_.has(Cue::from) && !described_.says_anything()) return false;
    if (gist_.has(Cue::last_mail) && !described_.has_names()) return desk_.script.retracts_last = true;
    if (!described_.says_anything() ||
        (gist_.has(Cue::all) && !described_.has_names() && !gist_.has(cues::weighty | Cue::build)))
      return cancel_unnamed();
    // "Drop him from my allies"
    if (const std::optional<Item>& him = desk_.context.faction;
        him && gist_.has(Cue::he) && gist_.has(Cue::ally | Cue::give) && described_.factions.empty())
      described_.factions = {him->faction.value_or(FactionId{})};
    if (withdraw(described_)) return true;
    // "Scrap 2 CU of the fleet" and "ditch Plague" take back nothing, and are orders.
    const bool is_order = focus_.clause().reads_as_order() &&
                          (gist_.has(Cue::ally) ||
                           (gist_.has(Cue::shed) && (desk_.scene.at_council() || !gist_.cards.empty()) &&
                            !gist_.has(cues::weighty | Cue::build | Cue::play)));
    const bool falls_back = gist_.verb != nullptr && gist_.verb->word().text.starts_with("withdraw") &&
                            !gist_.own.empty() && gist_.has(Cue::to);
    if (is_order || falls_back) return false;
    return ledger_.doubt(described_, focus_.source) || nothing_to_cancel();
  }

  /// "Delete item 2", "scrap the first two", "pull both"
  bool cancels_by_position() {
    const std::vector<Order> live = ledger_.live();
    std::size_t from = 0;
    std::size_t count = 0;
    for (const Item& item : gist_.items) {
      const Word& next = gist_.beside(item, 1).word();
      const auto number = next.value(Term::number);
      if (spelt_as(item.word(), {"item", "para", "line", "order", "number", "point"}) && number > 0) {
        from = static_cast<std::size_t>(*number - 1);
        count = 1;
      } else if (item.word().is(Term::ordinal) && item.is(Item::Kind::word) &&
                 (number || next.has(Cue::orders) ||
                  spelt_as(next, {"line", "item", "one", "bit", "sentence"}))) {
        from = static_cast<std::size_t>(item.word().value(Term::ordinal).value_or(1) - 1);
        count = static_cast<std::size_t>(number.value_or(1));
      }
    }
    // Only a text's own orders, or the sheet's alone, are in an order that the writer can have counted.
    const bool is_one_list = desk_.scene.standing.empty() || !ledger_.latest();
    if (count == 0 || from + count > live.size() || !is_one_list || described_.has_names()) return false;
    for (const Order& order : std::span(live).subspan(from, count)) ledger_.remove(order, focus_.source);
    return true;
  }

  bool nothing_to_cancel() {
    Sentence sentence{
        .source = focus_.source,
        .problem =
            R"(Nothing was cancelled, as there is no such order. To clear the sheet, write "Cancel all orders".)"};
    if (described_.forces.size() == 1 && described_.forces.front().size() == 1) {
      const ForceRef force = described_.forces.front().front();
      sentence.problem = fmt::format(
          R"(Nothing was cancelled for {}, which has no order. To clear the sheet, write "Cancel all orders".)",
          force_name(desk_.scene.pack, force));
      sentence.withdrawn = Order{Hold{force}};
    } else if (gist_.unknown > 0) {
      return false;
    }
    desk_.script.sentences.push_back(std::move(sentence));
    return true;
  }

  bool cancel_unnamed() {
    const bool is_all = gist_.has(Cue::all) || std::ranges::any_of(gist_.items, [&](const Item& item) {
                          return (item.word().text.ends_with("both") && ledger_.live().size() == 2) ||
                                 item.word().text.ends_with("orders") ||
                                 item.word().text.find(" all") != std::string::npos;
                        });
    const bool points = gist_.has(Cue::it | Cue::the | Cue::orders) || gist_.items.size() <= 3;
    // "He can stop moaning"
    if (gist_.verb != nullptr && std::ranges::any_of(gist_.items, [&](const Item& item) {
          return item.has(Cue::he) && !item.has(Cue::polite) && !item.word().text.starts_with("you") &&
                 gist_.is_before_verb(item);
        }))
      return false;
    if (gist_.unknown > (is_all ? 2 : 1) ||
        (!is_all &&
         (!points || (gist_.unknown > 0 && !gist_.has(Cue::it) && gist_.verb != nullptr &&
                      gist_.verb->word().text.find(' ') == std::string::npos && gist_.items.size() > 3))))
      return false;
    const bool is_of_several = spelt_as(
        gist_.items.size() > 1 ? gist_.items[1].word() : gist_.items.front().word(), {"those", "these"});
    if (is_all) {
      ledger_.cancel_all();
    } else if (is_of_several && gist_.items.size() <= 3 && desk_.script.sentences.empty() &&
               !ledger_.topic() && !desk_.scene.standing.empty()) {
      desk_.script.retracts_last = true;
    } else if (!withdraw_topic()) {
      ledger_.retract(focus_.source, true);
    }
    return true;
  }

  /// "The temple is an extravagance. Cross it off."
  bool withdraw_topic() {
    std::optional<Description> topic = ledger_.topic();
    // Another faction's doings are taken up only by "him".
    if (topic && topic->cues == Cue::he && !std::ranges::any_of(gist_.items, [](const Item& item) {
          return item.word().text.find("him") != std::string::npos;
        }))
      return false;
    if (topic) topic->cues = topic->cues & cues::goods;
    return topic && topic->says_anything() && (withdraw(*topic) || topic->has(cues::goods));
  }

  bool keeps_a_card() {
    const std::optional<Order> last = ledger_.latest();
    const bool is_played = last && std::holds_alternative<Play>(last->deed);
    if (gist_.cards.empty() && !gist_.has(Cue::card) &&
        !(is_played && gist_.has(Cue::it) && !gist_.names_something()))
      return false;
    const bool is_of_others = gist_.cards.empty() && gist_.has(Cue::others);
    if (is_of_others || !ledger_.withdraw({.cues = Cue::card, .cards = described_.cards}, focus_.source))
      desk_.script.remarks.push_back(focus_.source);
    return true;
  }

  /// What is contrasted with an order that has just been given can only be one that it was to replace.
  bool contrast() {
    for (const Order& old : ledger_.matching(described_)) {
      const auto is_replaced = [&](const Order& fresh) {
        const bool is_same_force = forces_ordered(fresh.deed) == forces_ordered(old.deed);
        return desk_.scene.at_council() ? described_.has_names() || gist_.has(cues::goods)
                                        : is_same_force || !gist_.cards.empty() ||
                                              (!gist_.own.empty() && fresh.deed.index() == old.deed.index());
      };
      if (!contains(focus_.given, old) && std::ranges::any_of(focus_.given, is_replaced))
        ledger_.remove(old, focus_.source);
    }
    return true;
  }

  /// "Don't build the temple", "not Thrace", "there shall be no alliance"
  bool denial() {
    if (!focus_.given.empty() && is_contrast(focus_.clause())) return contrast();
    Description described = described_;
    const bool is_of_it =
        !described.has_names() && gist_.has(Cue::it) && gist_.has(cues::verbs) && gist_.unknown == 0;
    if (is_of_it && desk_.context.actor && !gist_.has(Cue::play))
      described.forces = {desk_.context.actor->forces};
    const bool is_wish = gist_.has(Cue::wish | Cue::modal) ||
                         gist_.has(cues::deeds - Cue::hold - Cue::keep - Cue::get) ||
                         is_contrast(focus_.clause());
    if (!described.says_anything() || gist_.has(Cue::past) || !is_wish ||
        gist_.has(Cue::leaving) != (gist_.has(Cue::leaving) && gist_.amounts.empty()))
      return false;
    if (!described.has_names() && !gist_.has(cues::weighty | Cue::ally | Cue::card) && !described.number)
      return false;
    const std::vector<Order> found = ledger_.matching(described);
    const auto is_fresh = [&](const Order& order) { return contains(focus_.given, order); };
    if (found.empty() || (std::ranges::any_of(found, is_fresh) && !ledger_.is_changing()))
      return gist_.has(Cue::instead_of);
    if (gist_.unknown > 3 || (gist_.is_statement && !gist_.has(cues::goods | Cue::ally | Cue::attack)))
      return ledger_.doubt(described, focus_.source);
    return withdraw(described);
  }

  /// "And 1 more", where there is just one build that it can be for.
  bool adds_more() {
    if (!gist_.has(Cue::more) || gist_.unknown > 0 || described_.has_names() ||
        gist_.has(cues::deeds - cues::buying) || described_.measure > Measure::cu ||
        (!described_.number && !gist_.has(Cue::a)))
      return false;
    const std::vector<Order> builds = ledger_.matching({.cues = Cue::new_fleet});
    if (builds.size() != 1) return false;
    const auto& old = std::get<Build>(builds.front().deed);
    ledger_.add({.source = focus_.source,
                 .order = Order{Build{old.force, old.place, described_.number.value_or(1)}},
                 .in_addition = true});
    return true;
  }

  /// "I've changed my mind about Thrace", which does not say what to do instead.
  bool has_doubts() {
    const bool is_about =
        std::ranges::any_of(gist_.items, [](const Item& item) { return item.word().text == "about"; });
    return is_about && gist_.has(Cue::change) && !gist_.has(Cue::correct) && !described_.number &&
           ledger_.doubt(described_, focus_.source);
  }

  /// "Leave 2 CU behind", of a march that has been ordered.
  bool leaves_some() {
    if (!described_.is_left || !described_.places.empty() || gist_.has(cues::travel) || gist_.unknown > 2)
      return false;
    return ledger_.correct(described_, Description{.cues = Cue::move, .forces = described_.forces},
                           focus_.source, true);
  }

  /// "Change Thrace to Illyria", "swap the temple for games in Italia"
  bool changes_one_to_another() {
    const Items items = gist_.items;
    for (std::size_t at = items.size() - 1; at-- > 1;) {
      const bool is_to_a_number =
          items[at].has(Cue::to) && items[at + 1].is(Item::Kind::amount) && gist_.own.empty();
      if (gist_.has(Cue::correct) ? !items[at].has(Cue::to | Cue::sake | Cue::with | Cue::correct)
                                  : !is_to_a_number && items[at].word().text != "read")
        continue;
      Description old = description_in(gist_of(items.first(at), desk_.scene));
      if (is_to_a_number && old.has(Cue::give)) old.cues -= Cue::build;
      if (!old.says_anything() || ledger_.matching(old).empty()) continue;
      Gist rest = gist_of(items.subspan(at + 1), desk_.scene);
      if (rest.names_something() && !rest.has(cues::weighty) &&
          ledger_.correct(description_in(rest), old, focus_.source, true))
        return true;
      if (rest.own.empty() && !rest.has(cues::goods - Cue::train)) rest.own = gist_.own;
      const Meaning meaning = meaning_of(rank_readings(rest, desk_.scene), rest, desk_.scene, desk_.legal);
      if (meaning.orders.empty()) continue;
      ledger_.withdraw(old, focus_.source);
      for (const Order& order : meaning.orders) ledger_.add({.source = focus_.source, .order = order});
      return true;
    }
    return false;
  }

  /// "Nabataea it is", "it is the Gallic that I wanted": it says nothing but what is wanted.
  [[nodiscard]] bool only_names() const {
    if (!gist_.is_statement) return gist_.unknown <= 2 && !gist_.has(Cue::past);
    const auto be = std::ranges::find_if(gist_.items, [](const Item& item) { return item.has(Cue::be); });
    if (gist_.unknown == 0 && spelt_as(gist_.beside(*be, 1).word(), {"better", "best"})) return true;
    return gist_.unknown == 0 && !gist_.has(Cue::change) &&
           (has_kind(Items(be, gist_.items.end()), Item::Kind::name) ||
            has_kind(Items(be, gist_.items.end()), Item::Kind::amount) || gist_.has(Cue::it));
  }

  /// "Make that 3", "Thebais, not Nabataea", "the attack is with 4 CU only"
  bool correction() {
    const bool reads =
        gist_.items.front().has(Cue::sake) &&
        std::ranges::any_of(gist_.items, [](const Item& item) { return item.word().text == "read"; });
    if ((gist_.has(Cue::correct) || reads || gist_.has(Cue::the)) && changes_one_to_another()) return true;
    const Clause* next = focus_.next();
    const bool is_contrasted = next != nullptr && is_contrast(*next) && !next->is_aside;
    // "Put the stronghold in Umbria", where one has been ordered for another place.
    const bool is_moved = gist_.has(Cue::the) && gist_.has(Cue::stronghold | Cue::games | Cue::new_army) &&
                          gist_.has(Cue::move | Cue::send) && desk_.scene.at_council() &&
                          !ledger_.matching({.cues = gist_.cues & cues::goods}).empty();
    const bool is_firm = gist_.has(Cue::correct) || is_contrasted || is_moved ||
                         (gist_.has(Cue::instead) && gist_.has(Cue::the) && gist_.has(Cue::be));
    const bool is_whole = focus_.clause().reads_as_order() && !focus_.clause().readings.front().is_guess;
    const bool is_signalled = is_firm ? gist_.unknown <= 3 : ledger_.is_changing() && only_names();
    const bool is_new_order =
        gist_.has(Cue::more | Cue::hold | Cue::later) ||
        (is_whole && !gist_.is_statement && !is_moved && !(is_contrasted && gist_.verb == nullptr));
    if (!is_signalled || is_new_order || !gist_.names_something()) return false;
    // "Army-3: was recruit, now attack Thrace" is that force's order.
    if (!is_firm && gist_.own.empty() && gist_.has(cues::travel) && desk_.context.actor &&
        desk_.context.is_actor_fresh)
      return false;
    // A force named by itself may be about to get an order.
    const bool ends_sentence = focus_.next() == nullptr || focus_.next()->first().has(Cue::joint);
    if (!is_firm && !(ends_sentence && focus_.at > 0) && !gist_.own.empty() && gist_.places.empty() &&
        gist_.amounts.empty() && !gist_.has(Cue::instead) && gist_.own.front()->role.empty())
      return false;
    const std::optional<Description> unwanted =
        is_contrasted ? std::optional(description_in(next->gist)) : std::nullopt;
    if (!ledger_.correct(described_, unwanted, focus_.source, is_firm) &&
        !(unwanted && ledger_.correct(described_, std::nullopt, focus_.source, false)))
      return false;
    if (const std::optional<Order> fresh = ledger_.latest()) focus_.given.push_back(*fresh);
    return true;
  }

  const Focus& focus_;
  const Gist& gist_;
  Desk& desk_;
  Ledger& ledger_;
  Description described_;
};

}  // namespace

bool change_of_mind(const Focus& focus, Desk& desk) {
  const Gist& gist = focus.gist();
  desk.ledger.note(gist.cues);
  const bool may_be = desk.ledger.is_changing() ||
                      gist.has(cues::second_thoughts | Cue::negation | Cue::keep | Cue::more | Cue::leaving |
                               Cue::sake | Cue::the | Cue::vague | Cue::finished) ||
                      (focus.next() != nullptr && focus.next()->gist.has(Cue::negation | Cue::instead_of));
  return may_be && SecondThought(focus, desk).weigh();
}

}  // namespace cursus::map_campaign::reader
