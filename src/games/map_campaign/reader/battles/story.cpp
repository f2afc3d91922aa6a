#include "games/map_campaign/reader/battles/story.hpp"

#include "cursus/core/strings.hpp"
#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/battle/filings.hpp"
#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign::reader {
namespace {

constexpr std::string_view result_example = "Battle of <place>: <faction> won. <faction> lost u3";

bool has_fate(Items items, Fate wanted) {
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (fate_at(items.subspan(at)).fate == wanted) return true;
  }
  return false;
}

/// A part of a sentence has one mood. A list of troops is one part.
bool starts_part(Items items, std::size_t at) {
  const Item& item = items[at];
  const bool lists_troops = item_at(items, at + 1).is(Item::Kind::unit) ||
                            item_at(items, at + 2).is(Item::Kind::unit) ||
                            item_at(items, at + 2).has(Cue::general);
  if (item.has(Cue::joint) && items[at - 1].is(Item::Kind::unit) && lists_troops &&
      !item_at(items, at + 1).has(Cue::we | Cue::us))
    return false;
  return items[at - 1].has(Cue::comma | cues::ends) ||
         item.has(Cue::joint | Cue::contrast | Cue::reason | Cue::condition | Cue::retract) ||
         item.word().gap >= Gap::item;
}

bool is_to_come(const Item& item) { return item.has(Cue::later) && item.word().text != "afterwards"; }

/// Whether the part says that something did not happen, or has not yet.
bool is_unreal(Items part, bool is_polite) {
  for (std::size_t at = 0; at < part.size();) {
    const Phrase phrase = fate_at(part.subspan(at));
    const bool is_aimed = tells_a_fate(part.subspan(at + 1));
    if (part[at].word().text == "let" && item_at(part, at + 1).has(cues::articles | Cue::he)) return false;
    // "I was lucky enough to win", "and I'd won"
    if (item_at(part, at + 1).word().text == "won" && part[at].has(Cue::we) && !part[at].has(Cue::hedge) &&
        !cues_in(part.first(at)).has(cues::stops))
      return false;
    if (part[at].word().text == "enough" || part[at].word().text == "managed")
      return cues_in(part).has(Cue::negation);
    if (phrase.fate == Fate::unreal && !is_polite && is_aimed) return true;
    const Cues doubts = Cue::negation | Cue::condition | Cue::reported | (is_polite ? Cues{} : Cue::hedge);
    const bool is_when =
        spelt_as(part[at].word(), {"after", "when"}) && (at > 0 || part[at].word().text == "after");
    if (phrase.fate == Fate::none && !is_when && (is_to_come(part[at]) || (part[at].has(doubts) && is_aimed)))
      return true;
    at += phrase.size;
  }
  return false;
}

/// "Army-3 recruits", in the middle of a story.
bool is_plain_order(const Clause& clause) {
  const Gist& gist = clause.gist;
  const bool is_of_a_force = !gist.own.empty() && gist.has(cues::verbs) && !tells_a_fate(gist.items);
  const bool is_of_a_card = !gist.cards.empty() && gist.has(Cue::play | Cue::discard);
  return clause.reads_as_order() && !gist.is_talk() &&
         (is_of_a_force || is_of_a_card ||
          gist.has(cues::acts | Cue::honour | Cue::unreliable | Cue::recruit));
}

/// It gives an order, asks, or supposes.
bool is_no_news(const Clause& clause) {
  const bool waits =
      clause.condition != nullptr && !spelt_as(clause.condition->first().word(), {"after", "when"});
  return waits || clause.stops.has(Cue::asking | Cue::condition) || is_plain_order(clause);
}

std::vector<Items> parts_of(Items items) {
  std::vector<Items> parts;
  for (std::size_t from = 0, to = 1; to <= items.size(); ++to) {
    if (to < items.size() && !starts_part(items, to)) continue;
    parts.push_back(items.subspan(from, to - from));
    from = to;
  }
  return parts;
}

bool offers_a_choice(const Item& item) { return item.has(Cue::alternative) && item.word().text != "either"; }

std::vector<Order> outcomes_of(const Account& account) {
  std::vector<Order> reports;
  for (const std::optional<FactionId> winner :
       {account.us(), account.foe_of(account.us()), std::optional<FactionId>{}})
    reports.push_back({Report{account.battle.id, {.winner = winner}}});
  return reports;
}

/// "Same losses", "losses as before"
bool says_losses_stand(Items items) {
  return has_fate(items, Fate::losses) && std::ranges::any_of(items, [](const Item& item) {
           return item.has(Cue::likewise | Cue::finished) || item.word().text.ends_with("before");
         });
}

/// It names troops and sides, and little else.
bool is_list(Items items) {
  const auto is_counted = [](const Item& item) {
    return item.is(Item::Kind::unit) || item.is(Item::Kind::amount) || item.has(Cue::general);
  };
  return std::ranges::count_if(items, &Item::is_unknown) <= 1 &&
         !cues_in(items).has(cues::verbs - Cue::hold) && std::ranges::any_of(items, is_counted);
}

}  // namespace

std::size_t Story::take_heading(Items items) {
  constexpr Cues titles = Cue::battle | Cue::result | Cue::ruling;
  std::size_t size = 0;
  const auto fits = [&](const Item& item) {
    const bool is_side = item.faction && item.role.empty() &&
                         (item.word().gap >= Gap::line || has_kind(items.first(size), Item::Kind::name));
    return (item.place && !is_side) || item.is(Item::Kind::battle) ||
           item.has(titles | Cue::of | Cue::in | Cue::sake | Cue::on | Cue::the | Cue::open | Cue::close);
  };
  while (size < items.size() && fits(items[size]) && (size == 0 || items[size].word().gap < Gap::item))
    ++size;
  const Gist gist = gist_of(items.first(size), scene_);
  const Item& end = item_at(items, size);
  const bool is_labelled = end.has(Cue::colon | Cue::dash);
  const bool is_named = !gist.places.empty() || !gist.battles.empty();
  const bool ends =
      end.has(Cue::stop | Cue::comma) ||
      (end.word().gap >= Gap::line && !end.has(cues::verbs | cues::acts | Cue::be | Cue::modal));
  if ((!gist.has(titles) && gist.battles.empty()) || !(is_labelled || (ends && is_named))) return 0;
  if (is_named || headed_.empty()) {
    Candidate candidate;
    const std::string id = take_battle(candidate, gist, scene_);
    if (!account_ || account_->battle.id != id) close();
    is_astray_ = id.empty() && is_named;
    if (is_astray_)
      desk_.script.sentences.push_back(
          {.source = scene_.typed(words_in(items)), .problem = candidate.problem});
    headed_ = id;
    is_placed_ = !id.empty();
  }
  is_ruling_ = is_ruling_ || gist.has(Cue::ruling);
  is_formal_ = is_formal_ || (is_labelled && is_named && items.front().has(Cue::battle));
  if (!headed_.empty()) note_words(items.first(size));
  return size;
}

const Battle* Story::battle_in(Items items) const {
  // "At Raphia" is another battle, though it is not on the map.
  const Item* stranger = gist_of(items, scene_).stranger;
  const bool is_foreign =
      stranger != nullptr && !scene_.in_lower_case(stranger->word()) && (stranger - 1)->word().text == "at";
  const Battle* current = account_ ? &account_->battle : find_battle(scene_.state, headed_);
  std::vector<const Battle*> ours;
  for (const Battle& battle : scene_.state.battles) {
    if (!concerned_in(scene_.pack, battle, scene_.writer)) continue;
    const auto names_it = [&](const Item& item) {
      return item.id == battle.id ||
             (item.place == battle.at && (!item.faction || item.role.has(Cue::in | Cue::of)));
    };
    if (std::ranges::any_of(items, names_it)) return &battle;
    ours.push_back(&battle);
  }
  const auto is_a_side = [&](const Battle* battle, const Item& item) {
    return item.faction && contains(factions_in(*battle), *item.faction);
  };
  if (current != nullptr) ours = {current};
  std::erase_if(ours, [&](const Battle* battle) {
    return std::ranges::any_of(items, [&](const Item& item) {
      const bool is_elsewhere = item.faction || item.word().gap >= Gap::line ||
                                item.role.has(Cue::in | Cue::of) || &item == items.data();
      return item.is(Item::Kind::name) && is_elsewhere && item.place != battle->at &&
             !is_a_side(battle, item) &&
             !(account_ &&
               item_at(items, static_cast<std::size_t>(&item - items.data()) + 1).is(Item::Kind::unit));
    });
  });
  return ours.size() == 1 && !is_foreign ? ours.front() : nullptr;
}

void Story::turn_to(const Battle& battle) {
  if (account_ && &account_->battle != &battle) close();
  if (!account_) account_.emplace(Account{scene_, battle});
}

void Story::note_words(Items items) {
  const Words words = words_in(items);
  if (words_.empty()) position_ = desk_.script.sentences.size();
  words_ = Words(words_.empty() ? words.data() : words_.data(), words.data() + words.size());
}

/// "Just kidding", straight after a result.
bool Story::takes_back(Clauses sentence) {
  const Items items = items_in(sentence);
  const Gist& gist = sentence.front().gist;
  const bool withdraws = gist.has(Cue::retract | Cue::cancel) && !gist.names_something() &&
                         gist.unknown == 0 && !gist.has(cues::goods | Cue::last_mail);
  if (!was_last_ || !account_ || !withdraws || tells_a_fate(items) || is_list(items)) return false;
  account_->winners.clear();
  account_->likely_winner.reset();
  account_->losses.clear();
  return true;
}

bool Story::hear_part(Items part) {
  Account& account = *account_;
  const auto told = [&] {
    return std::tuple(account.winners.size(), account.likely_winner, account.losses.size(), account.no_losses,
                      account.problem.size(), account.is_counting);
  };
  const auto before = told();
  bool has_subject = false;
  account.giver = account.us();
  for (std::size_t at = 0; at < part.size();) {
    const Phrase phrase = fate_at(part.subspan(at));
    if (const std::size_t size = note_loss(account, part, at); size > 0) {
      at += size;
      continue;
    }
    if (phrase.fate == Fate::unharmed && (account.is_counting || phrase.size > 1 || !account.winners.empty()))
      account.no_losses = true;
    if (phrase.fate != Fate::none && phrase.fate < Fate::dead)
      note_outcome(account, part, at, phrase, has_subject);
    const Item& last = item_at(part, at - 1);
    const std::optional<FactionId> party = account.party_in(part[at]);
    const bool is_object = last.has(Cue::to | Cue::on | Cue::by | Cue::with | Cue::from) ||
                           (has_subject && last.has(Cue::defeat) && part[at].has(Cue::it)) ||
                           (at > 0 && fate_at(part.subspan(at - 1)).fate == Fate::beat);
    if (party && !is_object) {
      if (!has_subject) account.giver = party;
      account.subject = party;
      account.is_listing = item_at(part, at + 1).has(Cue::colon | Cue::dash);
      has_subject = true;
    }
    at += phrase.size;
  }
  return told() != before || (account.is_counting && tells_a_fate(part));
}

bool Story::hear_parts(Clauses sentence, Items items, std::vector<bool>& heard) {
  const bool is_polite = cues_in(items).has(Cue::polite);
  std::size_t clause = 0;
  bool is_doubted = false;
  bool is_heard = false;
  for (const Items part : parts_of(items)) {
    while (&sentence[clause].last() < part.data()) ++clause;
    const Cues cues = cues_in(part);
    is_doubted = (is_doubted && !part.front().has(Cue::contrast)) || std::ranges::any_of(part, is_to_come) ||
                 (cues.has(Cue::reported) && !account_->says_anything()) ||
                 part.front().word().text == "maybe";
    const bool turns = (cues.has(Cue::retract | Cue::change | Cue::contrast | Cue::then) ||
                        cues_in(items).has(Cue::correct)) &&
                       account_->says_anything();
    is_corrected_ = is_corrected_ || (turns && tells_a_fate(Items(part.data(), &items.back() + 1)));
    if (is_doubted || is_no_news(sentence[clause]) || is_unreal(part, is_polite) || !hear_part(part))
      continue;
    for (std::size_t at = clause; at < sentence.size() && &sentence[at].first() <= &part.back(); ++at)
      heard[at] = !is_plain_order(sentence[at]);
    is_heard = true;
  }
  return is_heard && (account_->says_anything() || items.back().has(Cue::colon));
}

/// Talk in the past of a battle that has no result yet may be its result, in words that are not known.
void Story::note_possible_result(Clauses sentence) {
  const Items items = items_in(sentence);
  const auto is_past = [](const Item& item) {
    return item.has(Cue::past) ||
           (item.is_unknown() &&
            (item.word().text.ends_with("ed") || spelt_as(item.word(), {"came", "got", "gave", "ran"})));
  };
  const auto is_settled = [](const Clause& clause) {
    return is_no_news(clause) || clause.stops.has(cues::unsure | Cue::negation) ||
           clause.gist.has(Cue::modal);
  };
  if (possible_ != nullptr || std::ranges::none_of(items, is_past) ||
      std::ranges::any_of(sentence, is_settled) || has_fate(items, Fate::other_game))
    return;
  const Battle* battle = battle_in(items);
  if (battle == nullptr || battle->filing || !Account{scene_, *battle}.us()) return;
  const auto is_of_it = [&](const Item& item) {
    return item.place == battle->at || item.is(Item::Kind::unit) ||
           (item.faction && item.faction != scene_.writer);
  };
  if (std::ranges::none_of(items, is_of_it)) return;
  possible_ = battle;
  possible_words_ = words_in(items);
}

void Story::finish() {
  close();
  Script& script = desk_.script;
  const auto is_of_a_battle = [](const Sentence& one) { return !one.order || is_an_act(one.order->deed); };
  if (possible_ == nullptr || std::ranges::any_of(script.sentences, is_of_a_battle)) return;
  Sentence asked{
      .source = scene_.typed(possible_words_),
      .problem = "If this is the battle's result, it does not make clear who won." + advice(result_example),
      .offers = outcomes_of({scene_, *possible_})};
  std::erase(script.remarks, asked.source);
  script.sentences.push_back(std::move(asked));
}

/// "Battle of Syracuse: Gaul won", where Gaul did not fight.
bool Story::refuses_stranger(Items whole, Items items) {
  const auto name = std::ranges::find(items, Item::Kind::name, &Item::kind);
  if (headed_.empty() || whole.size() == items.size() || cues_in(items).has(cues::stops) ||
      name == items.end())
    return false;
  desk_.script.sentences.push_back(
      {.source = scene_.typed(words_in(whole)),
       .problem = scene_.typed(name->words) + " has no part in that battle." + advice(result_example)});
  return true;
}

std::vector<bool> Story::hear(Clauses sentence) {
  const auto all = [&](bool is_heard) { return std::vector<bool>(sentence.size(), is_heard); };
  const Items whole = items_in(sentence);
  const std::size_t heading = take_heading(whole);
  const Items items = whole.subspan(heading);
  const Cues cues = cues_in(items);
  const bool is_told = tells_a_fate(items);
  const bool is_listed = account_ && account_->says_anything() && was_last_ && is_list(items);
  const bool is_title =
      heading > 0 && !is_told && !cues.has(cues::deeds) && !has_kind(items, Item::Kind::own);
  if (takes_back(sentence) || is_title || (is_astray_ && (is_told || heading > 0))) return all(true);
  was_last_ = false;
  keeps_losses_ = keeps_losses_ || says_losses_stand(items);
  note_possible_result(sentence);
  if (!(is_told || is_listed) || std::ranges::any_of(items, offers_a_choice) ||
      has_fate(items, Fate::other_game))
    return all(false);
  const Battle* battle = battle_in(items);
  if (battle == nullptr) return all(refuses_stranger(whole, items));
  turn_to(*battle);
  is_placed_ = is_placed_ || cues.has(Cue::battle | Cue::result) ||
               std::ranges::count(items, battle->at, &Item::place) > 0;
  account_->is_counting = is_listed;
  if (!is_listed) account_->subject.reset();
  std::vector<bool> heard = all(false);
  was_last_ = hear_parts(sentence, items, heard);
  if (!was_last_) return all(false);
  note_words(whole);
  // The rest of a sentence that tells a result is colour, unless it plainly says something else.
  for (std::size_t at = 0; at < sentence.size(); ++at)
    heard[at] = heard[at] || !(is_no_news(sentence[at]) || sentence[at].gist.has(Cue::cancel));
  return heard;
}

/// Losses alone complete the result that is filed, if one is.
Sentence Story::report_of_losses(Sentence sentence, const Result& told) const {
  const Account& account = *account_;
  const std::optional<Result> whole =
      account.is_vague ? std::nullopt : with_losses(scene_.pack, account.battle, scene_.writer, told.losses);
  if (!sentence.problem.empty()) return sentence;
  if (whole) return {sentence.source, Order{Report{account.battle.id, *whole}}};
  sentence.problem = "This does not say who won, or that it was a draw." + advice(result_example);
  if (account.us()) sentence.offers = outcomes_of(account);
  return sentence;
}

Sentence Story::report() const {
  const Account& account = *account_;
  const Battle& battle = account.battle;
  Sentence sentence{.source = scene_.typed(words_), .problem = account.is_vague ? "" : account.problem};
  Result result{.losses = account.is_vague ? std::vector<Loss>{} : account.losses};
  result.no_losses = account.no_losses && account.losses.empty() && !account.is_vague;
  if (account.winners.empty() && !account.likely_winner) return report_of_losses(std::move(sentence), result);
  result.winner = account.winners.empty() ? account.likely_winner : account.winners.back();
  const auto differs = [&](std::optional<FactionId> winner) {
    return account.foe_of(winner) != account.foe_of(result.winner);
  };
  if (!is_corrected_ && std::ranges::any_of(account.winners, differs))
    sentence.problem = "This gives the battle two results." + advice(result_example);
  if (keeps_losses_ && result.losses.empty() && battle.filing) result.losses = battle.filing->result.losses;
  const bool rules = is_ruling_ || (battle.filing && battle.filing->disputed && judges(scene_, battle.id));
  const Order order =
      rules ? Order{Ruling{battle.id, Verdict::correct, result}} : Order{Report{battle.id, result}};
  // "England won" need not be of this battle.
  if (account.winners.empty() && account.is_of_a_stranger && !is_placed_ && account.losses.empty() &&
      sentence.problem.empty()) {
    sentence.problem = "It is not clear whether this is your battle's result." + advice(result_example);
    sentence.offers = {order};
  }
  if (sentence.problem.empty()) sentence.order = order;
  return sentence;
}

/// Losses that are told by type may not say which units are meant. Who won is still known.
void Story::set_aside_unfit_losses() {
  const auto is_by_id = [](const Loss& loss) { return !loss.unit.empty() && is_digit(loss.unit.back()); };
  if (is_formal_ || is_ruling_ || !account_->problem.empty() ||
      (account_->winners.empty() && !account_->likely_winner) ||
      std::ranges::any_of(account_->losses, is_by_id))
    return;
  try {
    checked_result(scene_.pack, scene_.state, account_->battle, {.losses = account_->losses});
  } catch (const Refusal& refusal) {
    account_->problem = refusal.what();
    account_->is_vague = !account_->losses.empty();
    if (!account_->is_vague) account_->problem.clear();
  }
}

void Story::close() {
  if (account_ && account_->says_anything() && !words_.empty()) {
    std::vector<Sentence>& sentences = desk_.script.sentences;
    set_aside_unfit_losses();
    const Sentence told = report();
    if (told.order && account_->is_vague)
      sentences.push_back(
          {.source = told.source, .problem = "The result is filed without its losses. " + account_->problem});
    sentences.insert(sentences.begin() + static_cast<std::ptrdiff_t>(std::min(position_, sentences.size())),
                     told);
  } else if (!words_.empty() && headed_.empty()) {
    desk_.script.remarks.push_back(scene_.typed(words_));
  }
  account_.reset();
  headed_.clear();
  words_ = {};
  is_formal_ = is_ruling_ = is_astray_ = is_placed_ = was_last_ = is_corrected_ = keeps_losses_ = false;
}

}  // namespace cursus::map_campaign::reader
