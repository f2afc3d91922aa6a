#include "games/map_campaign/reader/reader.hpp"

#include <numeric>
#include <utility>

#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/arrangements.hpp"
#include "games/map_campaign/reader/meaning/meaning.hpp"
#include "games/map_campaign/reader/sheet/free_text.hpp"
#include "games/map_campaign/reader/sheet/headings.hpp"
#include "games/map_campaign/reader/sheet/lines.hpp"
#include "games/map_campaign/reader/sheet/pasted_roster.hpp"
#include "games/map_campaign/reader/sheet/remarks.hpp"
#include "games/map_campaign/reader/sheet/report_draft.hpp"
#include "games/map_campaign/reader/sheet/sentences.hpp"
#include "games/map_campaign/reader/sheet/standing.hpp"
#include "games/map_campaign/reader/weighing/stories.hpp"
#include "games/map_campaign/reader/weighing/weigher.hpp"

namespace cursus::map_campaign {
namespace reader {
namespace {

constexpr int most_sentences = 1000;
/// Weighing takes more than linear time in the words of one sentence.
constexpr std::size_t most_words_weighed = 200;

/// Reads a text from top to bottom, a sentence or a heading at a time.
class SheetReader {
 public:
  SheetReader(Words words, const Scene& scene) : cursor_(words), scene_(scene) {}

  Script read() {
    for (int count = 0;
         !cursor_.done() && count < most_sentences && script_.sentences.size() < most_sentences; ++count) {
      if (cursor_.peek().gap >= Gap::paragraph) begin_paragraph();
      if (!arrangement() && !free_text() && !battle_heading() && !sentence() && !heading()) loose_sentence();
    }
    if (!cursor_.done()) {
      refuse(cursor_.rest().first(1),
             "The text is too long, and was not read from here on. Send just the orders.");
    }
    ledger_.settle();
    close_force_heading();
    close_report();
    order_the_others(script_, scene_);
    const bool ordered =
        std::ranges::any_of(script_.sentences, [](const Sentence& one) { return one.order.has_value(); });
    script_.no_orders = (script_.no_orders || script_.cancels_all) && !ordered;
    return std::move(script_);
  }

 private:
  /// A heading reaches to the end of the first paragraph that has anything else in it.
  void begin_paragraph() {
    if (just_headed_ && cursor_.peek().gap != Gap::quotation) return;
    if (!for_another_turn_) objection_.clear();
    memory_.headed = false;
  }

  Words passage() {
    const Words rest = cursor_.rest();
    if (rest.size() <= after_passage_) after_passage_ = rest.size() - passage_at(rest, scene_).size();
    return rest.first(rest.size() - after_passage_);
  }

  void pass(Words words, bool is_heading = false) {
    cursor_.advance(words.size());
    just_headed_ = is_heading;
  }

  void refuse(Words words, std::string problem) {
    script_.sentences.push_back({scene_.typed(words), std::nullopt, std::move(problem)});
  }

  bool arrangement() {
    const Words rest = passage();
    std::size_t size = 1;
    while (size < std::min(rest.size(), most_words_weighed) && rest[size].gap < Gap::line &&
           (rest[size].gap == Gap::none ||
            std::string_view(".?!").find(rest[size - 1].text) == std::string::npos))
      ++size;
    auto read = read_arrangement(scene_.pack, scene_.state, scene_.writer, scene_.typed(rest.first(size)));
    if (!read) return false;
    script_.sentences.push_back(std::move(*read));
    pass(rest.first(size));
    return true;
  }

  bool free_text() {
    std::optional<Sentence> read = read_free_text(cursor_, scene_, memory_);
    if (!read) read = read_pasted_roster(cursor_, scene_);
    if (!read) return false;
    if (!objection_.empty()) read = Sentence{read->source, std::nullopt, objection_};
    script_.sentences.push_back(std::move(*read));
    just_headed_ = false;
    return true;
  }

  static Cues cues_of_all(Words words) {
    const std::vector<Cues> cues = cues_of(words);
    return std::accumulate(cues.begin(), cues.end(), Cues{0}, std::bit_or{});
  }

  /// Whether a sentence that the grammar can read may be about an earlier order: "Scrap the alliance".
  [[nodiscard]] bool needs_weighing(const Attempt& read) const {
    if (read.tidings || read.meant.cancels || (scene_.standing.empty() && script_.sentences.empty()))
      return false;
    const Cues cues = cues_of_all(read.words);
    const bool keeps = read.meant.orders.empty() && any_of(cues, cue::keep);
    if (!keeps && !any_of(cues, cue::cancel)) return false;
    const Gist gist = gist_of(items_of(read.words, scene_), scene_);
    return (keeps ? !gist.cards.empty() || gist.has(cue::card) : gist.names_something() && !gist.directed) &&
           !ledger_.matching(gist).empty();
  }

  bool sentence() {
    const std::optional<Attempt> read = first_understood(passage(), scene_, memory_);
    if (!read) return false;
    const Meant& meant = read->meant;
    if (needs_weighing(*read)) return false;
    // "Spring 250 BC" is understood, but it is a heading.
    if (!read->tidings && meant.orders.empty() && !meant.no_orders && !meant.cancels && heading())
      return true;
    pass(read->words);
    if (!objection_.empty()) {
      if (looks_like_order(read->words) || !meant.orders.empty()) refuse(read->words, objection_);
      return true;
    }
    memory_ = read->memory;
    if (read->tidings) tell(read->words, *read->tidings);
    if (memory_.headed && !meant.orders.empty()) force_heading_ = {};
    if (meant.cancels) ledger_.cancel_all();
    script_.no_orders = script_.no_orders || meant.no_orders;
    const bool adds = says_also(read->words);
    const Cues cues = cues_of_all(read->words);
    const std::string source = scene_.typed(read->words);
    ledger_.note(cues);
    const bool changing = ledger_.is_changing();
    if (any_of(cues, cue::instead) && meant.orders.size() == 1)
      ledger_.make_room(meant.orders.front(), source);
    for (std::size_t at = 0; at < meant.orders.size(); ++at) {
      if (changing) ledger_.note(cue::change);
      ledger_.add({.source = source,
                   .order = meant.orders[at],
                   .in_addition = adds || contains(meant.additions, at)});
    }
    if (!read->tidings && meant.orders.empty() && !meant.no_orders && !meant.cancels &&
        has_game_word(read->words))
      script_.remarks.push_back(source);
    return true;
  }

  bool heading() {
    const Words line = first_line(start_of(passage()));
    const std::optional<Mention> force = parse_force_heading(line, scene_);
    if (force)
      return !carries_on(line, passage().subspan(line.size()), scene_) && force_heading(line, *force);
    const std::optional<Heading> found = parse_heading(passage(), scene_);
    if (!found || opens_with_force(line, scene_) || (report_ && line.front().is(Term::unit_type)))
      return false;
    const Words words = cursor_.rest().first(found->size);
    const Cues cues = cues_of_all(words);
    // "Remove: stronghold" is no heading.
    if (any_of(cues, cue::cancel) && words.size() == 2) return false;
    if (any_of(cues, cue::cancel) && any_of(cues, cue::all) &&
        !any_of(cues, cue::negation | cue::condition | cue::hedge)) {
      ledger_.cancel_all();
      pass(words, true);
      return true;
    }
    const bool objects = !found->objection.empty();
    if (objects && found->names_turn) refuse(words, found->objection);
    if (found->names_turn || (!for_another_turn_ && (objects || found->announces_orders)))
      objection_ = found->objection;
    if (found->names_turn) for_another_turn_ = objects;
    if (any_of(cues, cue::cancel | cue::retract) && !objects) weigh_sentence(words, "", desk_);
    ledger_.note(cues);
    pass(words, true);
    return true;
  }

  bool force_heading(Words line, const Mention& force) {
    Meant meant;
    Frame frame({.phrases = {{role::subject, {.force = force}}}}, scene_, memory_, meant);
    frame.actors();
    if (!meant.problem.empty()) return false;
    close_force_heading();
    memory_.headed = true;
    force_heading_ = line;
    pass(line, true);
    return true;
  }

  void close_force_heading() {
    if (force_heading_.empty()) return;
    refuse(std::exchange(force_heading_, {}),
           "This names a force but gives it no order." + advice("Army-1 holds"));
  }

  bool battle_heading() {
    const std::optional<BattleHeading> found = parse_battle_heading(passage(), scene_);
    if (!found) return false;
    const Words words = cursor_.rest().first(found->size);
    // "Result:" under "Battle of Syracuse" is still about that battle.
    if (found->battle.phrases.size() > 1 || !found->battle.has(Noun::battle)) close_report();
    Meant meant;
    memory_.battle = [&] {
      Frame frame(found->battle, scene_, memory_, meant);
      return take_battle(frame);
    }();
    memory_.ruling = memory_.ruling || found->ruling;
    if (!report_) report_.emplace(words, memory_, meant.problem, script_.sentences.size());
    // So that nothing under a wrong heading falls to the writer's only battle.
    if (!meant.problem.empty()) memory_.battle = words.back().text;
    pass(words, true);
    return true;
  }

  void tell(Words words, const Tidings& tidings) {
    if (tidings.is_talk && (!report_ || !report_->is_lost())) return;
    if (report_ && !tidings.battle.empty() && report_->battle() != tidings.battle && !report_->is_lost()) {
      const Memory now = memory_;
      close_report();
      memory_.loser = now.loser;
    }
    if (!tidings.battle.empty()) memory_.battle = tidings.battle;
    if (!report_) report_.emplace(words, memory_, "", script_.sentences.size());
    report_->add(words, tidings);
  }

  void close_report() {
    if (report_ && report_->says_anything()) {
      const auto position =
          static_cast<std::ptrdiff_t>(std::min(report_->position(), script_.sentences.size()));
      script_.sentences.insert(script_.sentences.begin() + position, report_->finish(scene_));
    }
    report_.reset();
    memory_ = {};
  }

  [[nodiscard]] bool belongs_to_report(Words words) const {
    const auto concerned = [&](const Battle& battle) {
      return concerned_in(scene_.pack, battle, scene_.writer);
    };
    if (!report_)
      return std::ranges::any_of(scene_.state.battles, concerned) && tells_of_battle(words) &&
             !is_doubtful(words) && looks_like_result(words);
    // Talk about the game just played spoils no report, but a loss that cannot be read does.
    const bool listed = memory_.loser && words.front().gap == Gap::item && !looks_like_order(words);
    const bool of_losses = first_of(words, {Term::lost, Term::losses, Term::destroyed, Term::unit_id,
                                            Term::retraction}) != nullptr;
    return listed ||
           (of_losses && looks_like_result(words) && !(names_force(words) && tells_whom_what(words))) ||
           (just_headed_ && !report_->says_anything() && tells_of_battle(words));
  }

  /// A sentence that the grammar alone cannot account for.
  void loose_sentence() {
    const Words words = passage().first(unreadable_extent(passage(), scene_));
    const Attempt read = attempt(words, scene_, memory_);
    const std::string problem =
        read.unread.empty() ? read.meant.problem : explain(words, read.unread, scene_);
    const bool weighed =
        objection_.empty() && words.size() <= most_words_weighed &&
        std::ranges::find(words, "<", &Word::text) == words.end();  // an example, with "<place>" in it
    const std::size_t before = script_.sentences.size();
    if (const auto story = weighed ? tidings_of_story(words, scene_, memory_) : std::nullopt) {
      tell(words, *story);
    } else if (belongs_to_report(words)) {
      const Words unread = read.unread.empty() ? words : read.unread;
      tell(words, {.problem = "It is not clear what " + scene_.quoted(unread) +
                              " means, so no result is filed." + advice(result_example)});
    } else if (weighed) {
      weigh_sentence(words, problem, desk_);
    } else if (looks_like_order(words) || opens_with_force(words, scene_)) {
      refuse(words, objection_.empty() && !problem.empty() ? problem
                    : objection_.empty() ? "This sentence is too long. Give each order one of its own."
                                         : objection_);
    } else if (has_game_word(words)) {
      script_.remarks.push_back(scene_.typed(words));
    }
    const bool ordered = script_.sentences.size() > before && script_.sentences.back().order;
    if (memory_.headed && ordered) force_heading_ = {};
    if (!memory_.headed && !ordered && script_.sentences.size() > before &&
        !script_.sentences.back().withdrawn)
      memory_.actors.clear();
    memory_.when.reset();
    pass(words);
  }

  Cursor cursor_;
  const Scene& scene_;
  Script script_;
  Memory memory_;
  Ledger ledger_{script_, scene_};
  LegalOrders legal_{{scene_.pack, scene_.state, scene_.writer}};
  Desk desk_{scene_, script_, ledger_, legal_, memory_};
  std::size_t after_passage_ = std::string::npos;  ///< how many words follow the passage being read
  std::string objection_;                          ///< to whatever comes under the last heading
  bool for_another_turn_ = false;
  bool just_headed_ = false;
  Words force_heading_;  ///< until an order comes under it
  std::optional<ReportDraft> report_;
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
