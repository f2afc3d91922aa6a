#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "cursus/core/time.hpp"

// A table-top result, from its first report until it stands: reporting, correcting, withdrawing, confirming,
// disputing and conceding. A rule set brings its own Result, which has lacks_losses() and is_concession(),
// and applies the one that stands. Its own limits say how long each clock runs.
namespace cursus::tabletop {

template <class Result>
struct Filing {
  Result result;
  bool by_attacker = false;
  Time reported;  ///< when its clock last started
  std::optional<Time> disputed;
  std::string objection;
  std::optional<Result> counter;  ///< the other side's different report
  bool corrected = false;

  /// What a side has reported, if anything.
  [[nodiscard]] const Result* said_by(bool attacker) const {
    if (attacker == by_attacker) return &result;
    return counter ? &*counter : nullptr;
  }
  /// When it stands, or if it is disputed when the wait for a ruling ends.
  [[nodiscard]] Time limit(std::chrono::hours to_dispute, std::chrono::hours to_rule) const {
    return disputed ? *disputed + to_rule : reported + to_dispute;
  }
};

enum class Likeness { same, same_outcome, different };

/// What a side's report does.
enum class Step {
  files,
  replaces,  ///< the other side's concession, or its report that gave no losses
  corrects,
  completes,  ///< a correction that brings the losses
  confirms,
  disputes,
};

/// What messages call a battle, and the reader's opponent in it.
struct Names {
  std::string battle;    ///< "the battle of Syracuse"
  std::string opponent;  ///< "Carthage"
  std::string confirm;   ///< the sentence that confirms a result of it
};

enum class Bar { repeated, no_losses, reported, nothing_reported, own_report, disputed, nothing_to_withdraw };
/// Throws the Refusal.
[[noreturn]] void refuse_for(Bar bar, const Names& names);

/// `compare` gives the Likeness of two results. Throws a Refusal for a report that would add nothing.
template <class Result>
Step step_of(const std::optional<Filing<Result>>& filing, bool attacker, const Result& result,
             const auto& compare, const Names& names) {
  if (!filing) return Step::files;
  if (result.is_concession()) refuse_for(Bar::reported, names);
  const Result* ours = filing->said_by(attacker);
  const Result* theirs = filing->said_by(!attacker);
  const auto adds_to = [&](const Result& other) {
    return other.lacks_losses() && !result.lacks_losses() && compare(other, result) != Likeness::different;
  };
  const auto says_less_than = [&](const Result& other) {
    return result.lacks_losses() && !other.is_concession() && compare(other, result) != Likeness::different;
  };
  if (theirs != nullptr && compare(*theirs, result) == Likeness::same) return Step::confirms;
  if (ours != nullptr && adds_to(*ours)) return Step::completes;
  if (ours != nullptr && (compare(*ours, result) == Likeness::same || says_less_than(*ours)))
    refuse_for(Bar::repeated, names);
  if (ours != nullptr) return Step::corrects;
  // Or a side that had lost on the table could concede, to spare its units.
  if (filing->result.is_concession() || adds_to(filing->result)) return Step::replaces;
  if (says_less_than(filing->result)) refuse_for(Bar::no_losses, names);
  return Step::disputes;
}

/// Takes any step but one that confirms. Returns whether a clock starts afresh.
template <class Result>
bool file(std::optional<Filing<Result>>& filing, bool attacker, Result result, Step step, Time now) {
  if (!filing || step == Step::replaces) {
    filing = Filing<Result>{.result = std::move(result), .by_attacker = attacker, .reported = now};
    return true;
  }
  if (attacker != filing->by_attacker) {
    filing->counter = std::move(result);
    return !std::exchange(filing->disputed, filing->disputed.value_or(now));
  }
  filing->result = std::move(result);
  if (filing->disputed || std::exchange(filing->corrected, true)) return false;
  filing->reported = now;
  return true;
}

/// The other side's report, which a side would confirm. Throws a Refusal if there is none.
template <class Result>
const Result& to_answer(const std::optional<Filing<Result>>& filing, bool attacker, const Names& names) {
  if (!filing) refuse_for(Bar::nothing_reported, names);
  const Result* theirs = filing->said_by(!attacker);
  if (theirs == nullptr) refuse_for(Bar::own_report, names);
  return *theirs;
}

/// A dispute that began without a reason can be given one.
template <class Result>
void check_dispute(const std::optional<Filing<Result>>& filing, bool attacker, std::string_view reason,
                   const Names& names) {
  to_answer(filing, attacker, names);
  if (filing && filing->disputed && (reason.empty() || !filing->objection.empty()))
    refuse_for(Bar::disputed, names);
}

template <class Result>
void dispute(Filing<Result>& filing, std::string_view reason, Time now) {
  if (!filing.disputed) filing.disputed = now;
  filing.objection = reason;
}

/// A side's own report. Throws a Refusal if there is none.
template <class Result>
const Result& to_withdraw(const std::optional<Filing<Result>>& filing, bool attacker, const Names& names) {
  const Result* ours = filing ? filing->said_by(attacker) : nullptr;
  if (ours == nullptr) refuse_for(Bar::nothing_to_withdraw, names);
  return *ours;
}

/// The other side's report, if it made one, is then the one to answer. A side that takes back its counter
/// still disputes, or the result could stand before it had reported again. Returns whether the clock changes.
template <class Result>
bool withdraw(std::optional<Filing<Result>>& filing, bool attacker, Time now) {
  if (!filing) return false;
  std::optional<Result> counter = std::exchange(filing->counter, std::nullopt);
  if (attacker != filing->by_attacker) return false;
  filing.reset();
  if (counter) file(filing, !attacker, std::move(*counter), Step::files, now);
  return true;
}

/// Why a turn waits for the result of a battle.
std::string wait_for_result(std::string_view battle, bool disputed);

}  // namespace cursus::tabletop
