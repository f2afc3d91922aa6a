#include "host/sheets/amending.hpp"

#include <algorithm>
#include <set>

#include "host/inbox/words.hpp"

namespace cursus::host {
namespace {

/// "No builds" and "No more orders" read as "No orders", but are not meant to undo what was sent before.
bool clears_the_sheet(const Edit& edit) {
  if (edit.alone.cancels_all) return true;
  if (!edit.alone.no_orders || !edit.alone.problems.empty() || !edit.text) return false;
  const Words words = words_in(*edit.text);
  return has_one_of(words, {"orders", "order"}) &&
         !has_one_of(words, {"more", "further", "other", "new", "additional", "else"});
}

class Amender {
 public:
  Amender(const Game& game, const Seat& seat, const Sheet& sheet, const Edit& edit)
      : game_(game), seat_(seat), sheet_(sheet), edit_(edit) {
    for (const Reading& order : sheet.receipt.orders) standing_.push_back({&order, matter_of(order.order)});
  }

  Instructions unchecked() {
    take_in();
    return merged();
  }

  [[nodiscard]] auto left_alone() const {
    decltype(Edit::left_alone) pairs;
    for (const Standing& later : standing_) {
      if (!is_from_a_later_mail(later)) continue;
      for (const Instruction& line : edit_.instructions.lines) {
        const Fresh fresh = fresh_from(line);
        if (fresh.order.is_null() || !meet(fresh, later)) continue;
        if (const auto adds = would_leave_alone(later, fresh)) pairs[{later.reading->id, line.id}] = *adds;
      }
    }
    return pairs;
  }

  Amended run() {
    take_in();
    std::vector<Problem> problems;
    Instructions whole;
    Receipt review;
    do {
      whole = merged();
      review = game_.review(seat_, whole);
    } while (drop_failures(review, problems));

    result_.receipt = with_review(readings_of(whole, review), review);
    result_.receipt.problems = std::move(problems);
    result_.receipt.remarks = edit_.alone.remarks;
    result_.receipt.answers = edit_.alone.answers;
    result_.gives_orders = std::ranges::any_of(review.orders, [](const Reading& order) {
      return !order.at_once && order.id.starts_with(new_line_mark);
    });
    result_.changes_orders =
        result_.gives_orders || !result_.withdrawn.empty() || standing_.size() < sheet_.receipt.orders.size();
    return std::move(result_);
  }

 private:
  struct Standing {
    const Reading* reading;
    Matter matter;
    bool is_addition = false;  ///< to an order of this mail, which it overtook
  };
  struct Fresh {
    const Instruction* line;
    Json order;  ///< as checking it alone has filled it in, which is how it compares with those that stand
    Matter matter;
    bool stood_alone = false;
  };

  void take_in() {
    if (clears_the_sheet(edit_))
      take_back({.source = edit_.alone.cancels_all ? "Cancel all orders." : "No orders."});
    for (const Instruction& line : edit_.instructions.lines) {
      if (line.withdraws) take_back(line);
    }
    for (const Instruction& line : edit_.instructions.lines) {
      if (line.withdraws && line.problem.empty()) continue;
      Fresh fresh = fresh_from(line);
      if (fresh.order.is_null() || !is_overtaken(fresh)) fresh_.push_back(std::move(fresh));
    }
  }

  [[nodiscard]] Matter matter_of(const Json& order) const {
    return order.is_null() ? Matter{} : game_.language().matter_of(seat_, order);
  }

  /// Whether that mail was written after this one, whose writer had not seen its receipt.
  [[nodiscard]] bool is_later(const Postmark& other) const {
    return edit_.mail && other.dated > edit_.mail->dated && other.revision > edit_.mail->revision;
  }

  [[nodiscard]] bool is_from_a_later_mail(const Standing& old) const {
    const auto mail = sheet_.mailed.find(old.reading->id);
    return mail != sheet_.mailed.end() && is_later(mail->second);
  }

  void leave_out(const Instruction& line, const std::string& later) {
    result_.not_applied.push_back(
        {.kind = SheetChange::Kind::not_applied, .sentence = line.source, .was = later});
  }

  /// A line with no order takes back everything, and one with a standing order's id takes back just that.
  void take_back(const Instruction& line) {
    const Matter matter = matter_of(line.order);
    const bool by_id = !line.id.empty() && !line.id.starts_with(new_line_mark);
    const auto names = [&](const Reading& old, const Matter& its) {
      return by_id ? old.id == line.id
                   : line.order.is_null() || old.order == line.order || matter.is_shared_with(its);
    };
    // "No orders" is about this turn alone.
    const bool spares_waiting = !by_id && line.order.is_null() && !edit_.alone.cancels_all;
    for (const Reading& waiting : sheet_.lasting.waiting) {
      if (!spares_waiting && names(waiting, matter_of(waiting.order))) result_.withdrawn.insert(waiting.id);
    }
    std::erase_if(standing_, [&](const Standing& old) {
      const bool is_meant = names(*old.reading, old.matter);
      if (!is_meant || !is_from_a_later_mail(old)) return is_meant;
      leave_out(line, old.reading->sentence);
      return false;
    });
    if (edit_.mail && !by_id) result_.cancelled.push_back(line.order);
  }

  [[nodiscard]] Fresh fresh_from(const Instruction& line) const {
    Fresh fresh{.line = &line, .order = line.withdraws ? Json() : line.order};
    const auto alone = std::ranges::find(edit_.alone.orders, line.id, &Reading::id);
    fresh.stood_alone = alone != edit_.alone.orders.end();
    if (fresh.stood_alone) fresh.order = alone->at_once ? Json() : alone->order;
    fresh.matter = matter_of(fresh.order);
    return fresh;
  }

  static bool meet(const Fresh& fresh, const Standing& old) {
    return fresh.matter.is_shared_with(old.matter) || fresh.order == old.reading->order;
  }

  /// Nothing unless a later mail's sentence would have left this order alone had they come in turn, as "all
  /// other forces" and "another" do. Then it is whether the sentence would have added to the order.
  [[nodiscard]] std::optional<bool> would_leave_alone(const Standing& later, const Fresh& fresh) const {
    const auto line_given = [&](const std::vector<Json>& standing) -> std::optional<Instruction> {
      for (Instruction& line : game_.language().read(seat_, later.reading->source, standing).lines) {
        if (line.order == later.reading->order || later.matter.is_shared_with(matter_of(line.order)))
          return std::move(line);
      }
      return std::nullopt;
    };
    if (later.reading->source == fresh.line->source || !line_given({})) return std::nullopt;
    const auto line = line_given({fresh.order});
    if (!line) return false;
    return line->in_addition && later.matter.can_be_added_to() ? std::optional(true) : std::nullopt;
  }

  bool is_overtaken(const Fresh& fresh) {
    for (Standing& old : standing_) {
      if (!meet(fresh, old) || !is_from_a_later_mail(old)) continue;
      const auto spared = edit_.left_alone.find({old.reading->id, fresh.line->id});
      if (spared != edit_.left_alone.end()) old.is_addition = spared->second;
      if (spared != edit_.left_alone.end() || fresh.matter.keys.empty()) continue;
      leave_out(*fresh.line, old.reading->sentence);
      return true;
    }
    const bool is_cancelled = std::ranges::any_of(sheet_.cancelled, [&](const Cancellation& later) {
      return is_later(later.mail) && (later.order.is_null() || later.order == fresh.order ||
                                      fresh.matter.is_shared_with(matter_of(later.order)));
    });
    if (is_cancelled) leave_out(*fresh.line, "");
    return is_cancelled;
  }

  /// A new order stands where the one that it replaces stood, and so keeps its turn to be paid for.
  [[nodiscard]] Instructions merged() const {
    Instructions whole{.warnings = edit_.instructions.warnings};
    std::set<const Fresh*> placed;
    std::set<const Fresh*> repeats;
    for (const Standing& old : standing_) {
      const auto by = std::ranges::find_if(fresh_, [&](const Fresh& fresh) {
        // Sending an order again does not double it, even if it starts with "Also".
        const bool is_more =
            old.is_addition || (fresh.line->in_addition && fresh.line->source != old.reading->source);
        if (is_more && fresh.matter.can_be_added_to()) return false;
        if (old.reading->order.is_null()) return fresh.line->source == old.reading->source;
        if (fresh.matter.keys.empty())
          return fresh.order == old.reading->order && repeats.insert(&fresh).second;
        return fresh.matter.is_shared_with(old.matter);
      });
      if (by == fresh_.end()) {
        whole.lines.push_back(
            {.source = old.reading->source, .order = old.reading->order, .id = old.reading->id});
      } else if (placed.insert(&*by).second) {
        whole.lines.push_back(*by->line);
      }
    }
    for (const Fresh& fresh : fresh_) {
      if (!placed.contains(&fresh)) whole.lines.push_back(*fresh.line);
    }
    whole.no_orders =
        whole.lines.empty() && (sheet_.sent || edit_.alone.no_orders || edit_.alone.cancels_all);
    return whole;
  }

  /// Takes out the new lines that did not stand, and keeps their problems. False if there were none.
  bool drop_failures(const Receipt& review, std::vector<Problem>& problems) {
    std::set<std::string_view> stood;
    for (const Reading& order : review.orders) stood.insert(order.id);
    std::map<std::string_view, bool> failed;
    std::erase_if(fresh_, [&](const Fresh& fresh) {
      if (stood.contains(fresh.line->id)) return false;
      failed[fresh.line->source] = fresh.stood_alone;
      return true;
    });
    for (Problem problem : review.problems) {
      auto line = failed.find(problem.source);
      // Orders that contend make one problem, with all their sources.
      if (line == failed.end())
        line = std::ranges::find_if(
            failed, [&](const auto& one) { return problem.source.find(one.first) != std::string::npos; });
      if (line == failed.end()) continue;
      if (line->second) problem.message += " That is with your earlier orders, which stand.";
      problems.push_back(std::move(problem));
    }
    return !failed.empty();
  }

  /// In the order of the lines. Those that the review refused are old ones, as they were.
  [[nodiscard]] std::vector<Reading> readings_of(const Instructions& whole, const Receipt& review) const {
    std::vector<Reading> readings;
    for (const Instruction& line : whole.lines) {
      const std::vector<Reading>& known =
          line.id.starts_with(new_line_mark) ? review.orders : sheet_.receipt.orders;
      readings.push_back(*std::ranges::find(known, line.id, &Reading::id));
    }
    return readings;
  }

  const Game& game_;
  const Seat& seat_;
  const Sheet& sheet_;
  const Edit& edit_;
  std::vector<Standing> standing_;
  std::vector<Fresh> fresh_;
  Amended result_;
};

}  // namespace

Amended amend(const Game& game, const Seat& seat, const Sheet& sheet, const Edit& edit) {
  return Amender(game, seat, sheet, edit).run();
}

Instructions amend_unchecked(const Game& game, const Seat& seat, const Sheet& sheet, const Edit& edit) {
  return Amender(game, seat, sheet, edit).unchecked();
}

void compare_with_later_mails(const Game& game, const Seat& seat, const Sheet& sheet, Edit& edit) {
  if (edit.mail && !sheet.mailed.empty()) edit.left_alone = Amender(game, seat, sheet, edit).left_alone();
}

}  // namespace cursus::host
