#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mail/transport/imap_reply.hpp"
#include "mail/transport/wire.hpp"

namespace cursus::mail {

using Uid = std::uint64_t;

/// The server said no, and the connection is still good.
class Declined : public Trouble {
 public:
  using Trouble::Trouble;
};

struct OpenFolder {
  std::uint64_t validity = 0;
  Uid next = 1;  ///< every message in it has a lower UID
  std::uint64_t messages = 0;
};

struct Listing {
  Uid uid = 0;
  std::optional<Time> arrived;
};

/// A session with the IMAP server. libcurl connects and signs in. The commands are ours, because its own
/// mark a message as seen before it is stored, cut long answers short and cannot wait for new mail.
class Imap {
 public:
  Imap(const Settings& settings, const std::stop_token& stop);

  [[nodiscard]] const std::string& peer() const { return wire_->peer(); }
  std::vector<std::string> folders();
  /// Where the server files spam, if anywhere.
  std::optional<std::string> junk_folder();
  /// Folders are named as IMAP spells them.
  OpenFolder open(const std::string& folder);
  /// Empty if none is open.
  [[nodiscard]] const std::string& open_folder() const { return open_folder_; }

  /// The first few messages after `last`, oldest first. Empty only if there are none.
  std::vector<Listing> list_after(Uid last, const OpenFolder& folder);
  /// 0 if the server will not say.
  std::size_t size_of(Uid uid);
  /// At most `most` bytes of a section: "" for the whole, or "HEADER". Nothing if the message has gone.
  std::optional<std::string> fetch(Uid uid, std::string_view section, std::size_t most);
  /// Whether the server hands over some message but this one.
  bool yields_other_than(Uid uid, const OpenFolder& folder);
  bool has_subject(std::string_view words);
  /// For people who look into the mailbox. Nothing depends on it.
  void flag(Uid uid, std::string_view flag);

  /// Returns when there is new mail, if the server can tell us, and otherwise when `enough` is true.
  void await_mail(const std::function<bool()>& enough);

 private:
  using Heed = std::function<void(ImapReply&)>;

  void command(const std::string& text, const Heed& heed = {});
  void start(const std::string& text);
  /// Returns true at a "+", and false at the end of the command.
  bool finish(const Heed& heed = {});
  ImapReply next_reply();
  std::string next_line();
  Uid uid_of(std::uint64_t position);

  std::unique_ptr<Wire> wire_;
  std::string open_folder_;
  std::string unread_;
  std::size_t most_literal_ = 0;
  std::uint64_t tag_ = 0;
  bool can_idle_ = false;
  bool has_news_ = false;
};

}  // namespace cursus::mail
