#pragma once

#include <string>
#include <vector>

#include "cursus/host/host.hpp"
#include "cursus/store/letters.hpp"

namespace cursus::host {

inline constexpr std::size_t max_letter_bytes = 16384;
inline constexpr int letters_to_a_page = 100;
/// Among a letter's readers, it stands for every faction.
inline constexpr std::string_view all_factions = "all";

/// Its writer and its readers, sorted.
std::vector<Seat> parties_to(const store::Letter& letter);

/// The letters that have passed among the same parties, oldest first.
struct LetterThread {
  std::vector<Seat> parties;
  std::vector<store::Letter> letters;
};
/// From letters that are newest first. The thread with the newest comes first.
std::vector<LetterThread> threads_of(const std::vector<store::Letter>& letters);

/// Diplomacy. Only a letter's writer and its readers ever see it, or learn that it exists.
class Letters {
 public:
  explicit Letters(Host& host) : host_(host) {}

  /// Keeps it and mails it. `to` has factions, the coordinator or all_factions.
  store::Letter send(const Caller& caller, const std::vector<Seat>& to, const std::string& text);
  /// Newest first. Pages count from 1.
  [[nodiscard]] std::vector<store::Letter> read(const Caller& caller, int page) const;
  /// Each of those who share a seat has their own marks.
  [[nodiscard]] int unread(const Caller& caller) const;
  /// `page` is as read() gave it.
  void mark_read(const Caller& caller, const std::vector<store::Letter>& page);

 private:
  Host& host_;
};

}  // namespace cursus::host
