#include "games/map_campaign/reader/reader.hpp"

#include <deque>
#include <utility>

#include "cursus/text/dates.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/arrangements.hpp"
#include "games/map_campaign/reader/sheet/headings.hpp"
#include "games/map_campaign/reader/sheet/verbatim.hpp"
#include "games/map_campaign/reader/sheet/weigher.hpp"

namespace cursus::map_campaign {
namespace reader {
namespace {

constexpr std::size_t most_sentences = 1000;
/// Weighing takes more than linear time in the clauses of one sentence.
constexpr std::size_t most_clauses = 60;
/// Ways of cutting clauses that are tried in one text. A long mail takes a few hundred.
constexpr int most_tries = 20000;

/// Reads a text from top to bottom. What is between its headings is cut into clauses, and those are weighed.
class SheetReader {
 public:
  SheetReader(Words words, const Scene& scene) : words_(words), scene_(scene) {}

  Script read() {
    while (at_ < words_.size() && !is_spent()) {
      if (words_[at_].gap >= Gap::paragraph) begin_paragraph();
      if (starts_sentence(at_) ? !(passage() || heading()) : !(may_offer_a_date() && take(arrangement())))
        ++at_;
    }
    weigh_so_far();
    Script& script = desk_.script;
    if (from_ < words_.size())
      script.sentences.push_back(
          {.source = scene_.typed(words_.subspan(from_, 1)),
           .problem = "The text is too long, and was not read from here on. Send just the orders."});
    desk_.ledger.settle();
    desk_.ledger.clear_doubts();
    story_.finish();
    desk_.ledger.order_the_others();
    desk_.ledger.offer_what_was_hinted();
    const bool ordered =
        std::ranges::any_of(script.sentences, [](const Sentence& one) { return one.order.has_value(); });
    script.no_orders = (script.no_orders || script.cancels_all) && !ordered && script.repeats.empty();
    return std::move(script);
  }

 private:
  [[nodiscard]] bool is_spent() const {
    return tries_ <= 0 || count_ >= most_sentences || desk_.script.sentences.size() >= most_sentences;
  }
  [[nodiscard]] bool starts_sentence(std::size_t at) const {
    if (at == from_ || words_[at].gap >= Gap::item) return true;
    const Word& before = words_[at - 1];
    return before.has(cues::ends) || (words_[at].gap == Gap::line && !before.has(cues::unfinished));
  }

  /// A heading reaches to the end of the first paragraph that has anything else in it.
  void begin_paragraph() {
    const bool is_just_headed = from_ == at_ && just_headed_ && words_[at_].gap != Gap::quotation;
    weigh_so_far();
    if (is_just_headed) return;
    if (!for_another_turn_) objection_.clear();
    desk_.context.list_verb = {};
    desk_.context.last_order.reset();
    desk_.context.is_headed = desk_.context.is_headed && desk_.context.awaits_order;
  }

  void pass(std::size_t size, bool is_heading = false) {
    from_ = at_ += size;
    just_headed_ = is_heading;
    ++count_;
  }

  void refuse(Words words, std::string problem) {
    desk_.script.sentences.push_back({.source = scene_.typed(words), .problem = std::move(problem)});
  }

  /// The full stop of "Jan. 15th" ends no sentence, but that of "14 Jan. 2 more ships" does.
  [[nodiscard]] bool is_inside_day(Words line, std::size_t stop) const {
    if (stop == 0 || stop + 1 == line.size() || line[stop].text != ".") return false;
    if (stop > 1 && text::day_written(scene_.typed(line.subspan(stop - 2, 2)))) return false;
    return text::day_written(scene_.typed(line.subspan(stop - 1, 3))).has_value();
  }

  /// A date or a raid is offered with a question or a "maybe" as often as not. An answer must be firm.
  static bool is_doubted(Words sentence, const Order& order) {
    if (sentence.front().has(Cue::later) && !std::holds_alternative<ProposeDate>(order.deed)) return true;
    if (std::holds_alternative<ProposeDate>(order.deed) || std::holds_alternative<Raid>(order.deed))
      return false;
    const bool is_polite =
        std::ranges::any_of(sentence, [](const Word& word) { return word.has(Cue::polite | Cue::please); });
    return (std::holds_alternative<Withdraw>(order.deed) && sentence.back().has(Cue::question) &&
            !is_polite) ||
           std::ranges::any_of(sentence, [](const Word& word) {
             return spelt_as(word, {"maybe", "perhaps", "doubt", "unless", "or not"});
           });
  }

  [[nodiscard]] std::optional<Passage> arrangement() const {
    const Words line = first_line(words_.subspan(at_));
    const auto end = std::ranges::find_if(line, [&](const Word& word) {
      return word.has(cues::ends) && (&word == &line.back() || (&word + 1)->gap != Gap::none) &&
             !is_inside_day(line, static_cast<std::size_t>(&word - line.data()));
    });
    Words sentence(line.begin(), end == line.end() ? end : end + 1);
    // "Can you do the 21st, and Army-2 holds"
    for (std::size_t at = 2; at + 1 < sentence.size(); ++at) {
      const bool is_ordered = sentence[at + 1].is_any({Term::force, Term::army_id, Term::fleet_id});
      if (is_ordered && sentence[at].has(Cue::comma | Cue::joint) && !sentence.front().has(Cue::dispute))
        sentence = sentence.first(at);
    }
    if (std::ranges::any_of(sentence, [](const Word& word) { return word.has(Cue::concede); }))
      return std::nullopt;
    std::optional<Sentence> read =
        read_arrangement(scene_.pack, scene_.state, scene_.writer, scene_.typed(sentence));
    if (read && read->order && is_doubted(sentence, *read->order))
      read = Sentence{.source = read->source,
                      .problem = "That acts at once, so it needs plain words.",
                      .offers = {*read->order}};
    return read ? std::optional(Passage{std::move(*read), sentence.size()}) : std::nullopt;
  }

  bool passage() {
    std::optional<Passage> found = verbatim_order_at(words_.subspan(at_), scene_);
    if (!found) found = pasted_roster_at(words_.subspan(at_), scene_);
    return take(found ? std::move(found) : arrangement());
  }

  /// "(Army-2 holds, and) can you do the 21st?"
  [[nodiscard]] bool may_offer_a_date() const {
    const Word& word = words_[at_];
    return words_[at_ - 1].has(Cue::comma | Cue::joint) &&
           (word.has(Cue::polite) || spelt_as(word, {"how about", "propose", "are", "shall we"}));
  }

  bool take(std::optional<Passage> found) {
    if (!found) return false;
    weigh_so_far();
    if (!objection_.empty()) found->sentence = {.source = found->sentence.source, .problem = objection_};
    desk_.ledger.add(std::move(found->sentence));
    pass(found->size);
    return true;
  }

  bool heading() {
    const std::optional<Heading> found = heading_at(words_.subspan(at_), scene_);
    if (!found) return false;
    weigh_so_far();
    if (found->turn > scene_.state.turn && lodge(*found)) return true;
    const bool objects = !found->objection.empty();
    if (objects && found->turn) refuse(words_.subspan(at_, found->size), found->objection);
    if (found->turn || (!for_another_turn_ && (objects || found->announces_orders)))
      objection_ = found->objection;
    if (found->turn) for_another_turn_ = objects;
    desk_.context.list_verb = found->verb;
    pass(found->size, true);
    return true;
  }

  /// A later turn's heading reaches to the next that names a turn. With orders on its own line, it has only
  /// those.
  bool lodge(const Heading& heading) {
    const std::size_t first = at_ + heading.size;
    const bool is_inline = word_at(words_, first).gap < Gap::line;
    const auto ends = [&](std::size_t at) {
      if (!starts_sentence(at)) return false;
      if (is_inline && words_[at].gap >= Gap::line) return true;
      const std::optional<Heading> next = heading_at(words_.subspan(at), scene_);
      return next && (next->turn || (next->announces_orders && words_[at].gap >= Gap::paragraph));
    };
    std::size_t end = std::min(first + 1, words_.size());
    while (end < words_.size() && !ends(end)) ++end;
    if (end == first || !scene_.writer) return false;
    desk_.script.later.push_back({scene_.typed(words_.subspan(at_, end - at_)),
                                  turn_id(scene_.pack, heading.turn.value_or(0)),
                                  scene_.typed(words_.subspan(first, end - first))});
    pass(end - at_);
    return true;
  }

  void weigh_so_far() {
    if (from_ == at_ || is_spent()) return;
    // Later clauses may point back at these.
    std::vector<Item>& items = items_.emplace_back(items_of(words_.subspan(from_, at_ - from_), scene_));
    soften_requests(items);
    std::vector<Clause> clauses = clauses_of(items, scene_, tries_);
    scope_moods(clauses);
    for (std::size_t first = 0, end = 1;
         end <= clauses.size() && count_ < most_sentences && desk_.script.sentences.size() < most_sentences;
         ++end) {
      if (end < clauses.size() && clauses[end].sentence == clauses[first].sentence) continue;
      const Clauses sentence = Clauses(clauses).subspan(first, end - first);
      if (sentence.size() > most_clauses) {
        refuse(words_in(items_in(sentence)), "This sentence is too long. Give each order one of its own.");
      } else if (!heads_what_follows(sentence, Clauses(clauses).subspan(end))) {
        weigh_sentence(sentence, objection_, desk_, story_);
      }
      from_ = static_cast<std::size_t>(&clauses[end - 1].words().back() + 1 - words_.data());
      first = end;
      ++count_;
    }
    just_headed_ = false;
  }

  /// A force that is named by itself, or before a colon, is the subject of the lines under it.
  bool heads_what_follows(Clauses sentence, Clauses rest) {
    Context& context = desk_.context;
    const Gist& gist = sentence.front().gist;
    const bool is_one = gist.names_one_force();
    const bool is_alone = is_one && sentence.size() == 1 && gist.unknown == 0 &&
                          !gist.has(cues::deeds | cues::stops | cues::second_thoughts | Cue::be) &&
                          gist.amounts.empty() && gist.cards.empty() &&
                          (gist.places.empty() || gist.has(Cue::in | Cue::open));
    const bool is_followed =
        rest.empty() ? at_ < words_.size() && (gist.has(Cue::colon) || words_[at_].has(cues::verbs))
                     : rest.front().gist.own.empty() &&
                           (rest.front().gist.is_of_the_game() || rest.front().is_condition);
    context.is_actor_fresh = context.is_place_fresh = false;
    context.awaits_order = is_alone && is_followed;
    if (!context.awaits_order && !(is_one && gist.beside(*gist.own.front(), 1).has(Cue::colon))) return false;
    context.actor = *gist.own.front();
    context.is_headed = true;
    return context.awaits_order;
  }

  Words words_;
  const Scene& scene_;
  Desk desk_{scene_};
  Story story_{desk_};
  std::deque<std::vector<Item>> items_;
  std::size_t from_ = 0;  ///< the first word that is yet to be weighed
  std::size_t at_ = 0;
  std::size_t count_ = 0;  ///< of sentences
  int tries_ = most_tries;
  std::string objection_;  ///< to whatever comes under the last heading
  bool for_another_turn_ = false;
  bool just_headed_ = false;
};

}  // namespace
}  // namespace reader

Script read_script(const Pack& pack, const State& state, std::optional<FactionId> writer,
                   std::string_view text, const std::vector<Order>& standing) {
  const auto lexicon = reader::lexicon_for(pack, state, writer);
  const reader::Scene scene{pack, state, writer, *lexicon, text, standing};
  const std::vector<reader::Word> words = reader::words_of(text, *lexicon);
  return reader::SheetReader(words, scene).read();
}

}  // namespace cursus::map_campaign
