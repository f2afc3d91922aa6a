#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cursus/store/transaction.hpp"

// How the mail is moving. It is kept in the database, so that the desk and every command see what the
// server's mail threads see.
namespace cursus::host {

class Host;

/// Why a turn that closed at `by` must not be resolved yet. Nothing if no mailbox is polled, or if all the
/// mail that it had by then has been read.
std::optional<std::string> reason_to_wait_for_mail(const store::Reader& reader, Time by, Time now);
/// Has the mailbox read now, and waits for that. Unless `force` is set, throws a Refusal if it cannot be
/// read. Call it outside any transaction.
void fetch_mail_first(Host& host, bool force = false);

/// A sentence for each thing that is wrong with the SMTP server or the mailbox.
std::vector<std::string> mail_troubles(const store::Reader& reader, Time now);
bool sends_mail(const store::Reader& reader);

enum class Way { in, out };

/// Says whether mail travels this way at all.
void use_way(store::Writer& writer, Way way, bool used);
void note_fetch(store::Writer& writer, Time began);

/// For the desk and the transports. Each call is one transaction.
class Mailroom {
 public:
  /// A transport's own setting or bookmark, after its key.
  using Kept = std::pair<std::string_view, std::string>;

  explicit Mailroom(Host& host) : host_(host) {}

  bool sends();
  std::vector<std::string> troubles();

  std::optional<std::string> kept(std::string_view key);
  void keep(const Kept& bookmark);
  void set_up(const std::vector<Kept>& settings, bool fetches, bool sends_too);
  /// A fetch that failed is the answer to those `asked` before it.
  void note_trouble(Way way, const std::string& why, std::optional<std::int64_t> asked);
  void clear_trouble(Way way);
  /// A message in the mailbox that could not be read, and was passed over.
  void set_aside(const Kept& bookmark, Time arrived, const std::string& why);

  /// Counts the calls of fetch_mail_first(). A fetch answers those that were made before it began.
  std::int64_t fetches_asked();
  /// When the last complete fetch began.
  std::optional<Time> fetched_at();
  void finish_fetch(const std::vector<Kept>& bookmarks, Time began, std::int64_t asked);

 private:
  Host& host_;
};

}  // namespace cursus::host
