#include "games/mediterranean/reader/reader.hpp"

#include <utility>

#include "games/mediterranean/model/queries.hpp"
#include "games/mediterranean/reader/meaning/meaning.hpp"
#include "games/mediterranean/reader/sheet/free_text.hpp"
#include "games/mediterranean/reader/sheet/headings.hpp"
#include "games/mediterranean/reader/sheet/lines.hpp"
#include "games/mediterranean/reader/sheet/remarks.hpp"
#include "games/mediterranean/reader/sheet/report_draft.hpp"
#include "games/mediterranean/reader/sheet/sentences.hpp"
#include "games/mediterranean/reader/sheet/standing.hpp"

namespace cursus::mediterranean {
namespace reader {
namespace {

constexpr int most_sentences = 1000;

/// Reads a text from top to bottom, a sentence or a heading at a time.
class SheetReader {
 public:
  SheetReader(Words words, const Scene& scene) : cursor_(words), scene_(scene) {}

  Script read() {
    for (int count = 0;
         !cursor_.done() && count < most_sentences && script_.sentences.size() < most_sentences; ++count) {
      if (cursor_.peek().gap >= Gap::paragraph) begin_paragraph();
      if (!free_text() && !battle_heading() && !sentence() && !heading()) unreadable();
    }
    if (!cursor_.done()) {
      refuse(cursor_.rest().first(1),
             "The text is too long, and was not read from here on. Send just the orders.");
    }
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

  bool free_text() {
    std::optional<Sentence> read = read_free_text(cursor_, scene_, memory_);
    if (!read) return false;
    if (!objection_.empty()) read = Sentence{read->source, std::nullopt, objection_};
    script_.sentences.push_back(std::move(*read));
    just_headed_ = false;
    return true;
  }

  bool sentence() {
    const std::optional<Attempt> read = first_understood(passage(), scene_, memory_);
    if (!read) return false;
    const Meant& meant = read->meant;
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
    if (meant.cancels) script_.sentences.clear();
    script_.cancels_all = script_.cancels_all || meant.cancels;
    script_.no_orders = script_.no_orders || meant.no_orders;
    const bool adds = says_also(read->words);
    for (std::size_t at = 0; at < meant.orders.size(); ++at) {
      script_.sentences.push_back({.source = scene_.typed(read->words),
                                   .order = meant.orders[at],
                                   .in_addition = adds || contains(meant.additions, at)});
    }
    return true;
  }

  bool heading() {
    const Words line = first_line(start_of(passage()));
    const std::optional<Mention> force = parse_force_heading(line, scene_);
    if (force)
      return !carries_on(line, passage().subspan(line.size()), scene_) && force_heading(line, *force);
    const std::optional<Heading> found = parse_heading(passage(), scene_);
    if (!found) return false;
    const Words words = cursor_.rest().first(found->size);
    const bool objects = !found->objection.empty();
    if (objects && found->names_turn) refuse(words, found->objection);
    if (found->names_turn || (!for_another_turn_ && (objects || found->announces_orders)))
      objection_ = found->objection;
    if (found->names_turn) for_another_turn_ = objects;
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
    const bool listed = memory_.loser && words.front().gap == Gap::item && !looks_like_order(words);
    return listed || (looks_like_result(words) && !(names_force(words) && tells_whom_what(words))) ||
           (just_headed_ && !looks_like_order(words));
  }

  void unreadable() {
    const Words words = passage().first(unreadable_extent(passage(), scene_));
    const Attempt read = attempt(words, scene_, memory_);
    std::string problem = read.unread.empty() ? read.meant.problem : explain(words, read.unread, scene_);
    if (belongs_to_report(words)) {
      const Words unread = read.unread.empty() ? words : read.unread;
      tell(words, {.problem = "It is not clear what " + scene_.quoted(unread) +
                              " means, so no result is filed." + advice(result_example)});
    } else if (std::vector<Sentence> cancelled = read_cancelling(words, scene_); !cancelled.empty()) {
      if (!objection_.empty()) cancelled = {{scene_.typed(words), std::nullopt, objection_}};
      std::ranges::move(cancelled, std::back_inserter(script_.sentences));
    } else if (!problem.empty() && looks_like_order(words)) {
      refuse(words, std::move(problem));
    }
    if (!memory_.headed) memory_.actors.clear();
    memory_.when.reset();
    pass(words);
  }

  Cursor cursor_;
  const Scene& scene_;
  Script script_;
  Memory memory_;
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

}  // namespace cursus::mediterranean
