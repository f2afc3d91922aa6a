#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "cursus/host/access.hpp"
#include "cursus/host/answers.hpp"
#include "cursus/host/draft.hpp"
#include "cursus/store/store.hpp"

namespace cursus::host {

class GameCache;
class KnownTokens;

using Clock = std::function<Time()>;

inline constexpr std::size_t max_text_bytes = 65536;

/// Orders for one turn: a text in valid UTF-8, or orders in the JSON of a receipt.
struct Submission {
  std::string turn;
  std::variant<std::string, std::vector<Json>> orders;
  std::optional<int> replaces;  ///< the revision that it was made from, if it must not replace any other
  /// For act(), in its transaction: throws a Refusal if the game no longer asks what this was an answer to.
  std::function<void(const Game&)> require_shown;
  bool amends = false;   ///< as a mail does, instead of replacing the sheet
  bool on_page = false;  ///< the player is still at work, so the sheet is not ready afterwards
};

/// The sheet that a change was asked of. What is left out is not checked.
struct SheetSeen {
  std::optional<std::string> turn;
  std::optional<int> revision;
  bool on_page = false;
};

struct ResolveRequest {
  std::string turn;
  std::optional<int> attempt;
  bool force = false;  ///< even if the game has a reason to wait
};

/// What a person can do with a campaign, whether by API, page or mail. Safe to share between threads.
/// A caller's mistake is a Refusal. Whatever a function throws, it has changed nothing.
class Host {
 public:
  Host(store::Store& store, std::vector<RuleSet> rule_sets, Clock clock);
  ~Host();
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;

  [[nodiscard]] const std::vector<RuleSet>& rule_sets() const;
  Founded found(const Draft& draft);
  /// Sets the mailbox that private reply addresses are made from.
  void use_mailbox(const std::string& address);

  /// From the first use of a token on, its seat counts as taken.
  std::optional<Caller> identify(std::string_view token);
  /// The same for a token that has been used lately. It never waits.
  std::optional<Caller> recognise(std::string_view token, store::Instant as_of = store::Instant::max());
  /// Throws a Refusal unless it is the caller's campaign.
  void admit(const Caller& caller, std::string_view campaign);

  View view(const Caller& caller);
  Situation situation(const Caller& caller);
  Json map(const Caller& caller);
  Report report(const Caller& caller, std::string_view turn);
  Report news(const Caller& caller);

  /// The sealed sheet that stands.
  Acknowledgement sheet(const Caller& caller);
  /// The same with its read-backs, warnings and accounts as they would be now, even if it is blank.
  Acknowledgement reviewed_sheet(const Caller& caller);
  /// Replaces or amends the sealed sheet, and then carries out the orders that act at once.
  Acknowledgement submit(const Caller& caller, const Submission& submission);
  /// What submit() would answer, without its events. Nothing is stored or done.
  Acknowledgement check(const Caller& caller, const Submission& submission);
  /// Carries out orders that act at once, and leaves the sheet alone.
  Acknowledgement act(const Caller& caller, const Submission& submission);
  Acknowledgement remove_order(const Caller& caller, const SheetSeen& seen, std::string_view id);
  /// Goes back one edit, and can be repeated. What acted at once stays done.
  Acknowledgement undo_edit(const Caller& caller, const SheetSeen& seen);
  /// To be ready with a blank sheet is to say "No orders".
  Acknowledgement set_ready(const Caller& caller, const SheetSeen& seen, bool ready);

  Resolution resolve(const Caller& caller, const ResolveRequest& request);

  /// The campaigns in which a time limit has run out. Any change catches up by itself first.
  std::vector<std::string> campaigns_due();
  void catch_up(std::string_view campaign);
  /// The same for several, which share a commit. It gives what each would have thrown, or null.
  std::vector<std::exception_ptr> catch_up_each(const std::vector<std::string>& campaigns);

  /// Differs when a view of the campaign, or who may have one, has changed. Nothing if it would have to wait.
  [[nodiscard]] std::optional<std::int64_t> version(const std::string& campaign, store::Instant as_of) const {
    return store_.version(campaign, as_of);
  }

  /// For the rest of this part: Archive, Sessions and the like.
  [[nodiscard]] store::Store& store() const { return store_; }
  [[nodiscard]] GameCache& cache() const { return *cache_; }
  [[nodiscard]] Time now() const { return clock_(); }

 private:
  store::Store& store_;
  std::unique_ptr<GameCache> cache_;
  std::unique_ptr<KnownTokens> tokens_;
  Clock clock_;
};

}  // namespace cursus::host
