#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <utility>

#include "cursus/host/mailroom.hpp"
#include "mail/transport/imap.hpp"

namespace cursus::mail {

/// How far a folder has been read.
struct Bookmark {
  std::string folder;  ///< with its account and its UIDVALIDITY
  Uid last = 0;
  /// Of the messages that were there when the folder was first seen, only those from `since` on are read.
  Uid first_new = 0;
  std::int64_t since = 0;
  int begun = 0;  ///< times that the program has failed or died while reading the next message

  [[nodiscard]] Bookmark past(Uid uid) const { return {folder, uid, first_new, since, 0}; }
};

/// Deals with one folder's messages in turn, each once. It outlives a session, and shares each with others.
class FolderReader {
 public:
  /// Of junk it reads only what went to a private address, and leaves the rest untouched.
  enum class Kind { inbox, junk };

  FolderReader(host::Host& host, const Settings& settings, Kind kind)
      : host_(host), settings_(settings), kind_(kind) {}

  /// Before the first session.
  void load();
  /// Starts on the messages that the folder has now. `fetched_at` is when the last complete fetch began.
  void begin(Imap& imap, const std::string& name, std::optional<Time> fetched_at);
  /// When the next of those arrived. Nothing once all are dealt with.
  std::optional<Time> next_arrival(Imap& imap);
  void take_next(Imap& imap);
  [[nodiscard]] host::Mailroom::Kept bookmark() const { return as_kept(mark_); }

  /// Leaves the folder open, and says whether more has come since begin().
  bool has_more(Imap& imap);
  /// Whether the last failure may be one message's, with others waiting behind it. It says so once.
  bool is_in_a_hurry() { return std::exchange(hurry_, false); }

 private:
  /// The server's failures to hand over one message.
  struct Balk {
    Uid uid = 0;
    int times = 0;
    bool is_hopeless = false;
    std::string why;
  };
  struct Download {
    std::string bytes;
    std::size_t size = 0;  ///< of the whole
  };

  [[nodiscard]] std::string_view setting() const;
  [[nodiscard]] host::Mailroom::Kept as_kept(const Bookmark& mark) const;
  void save();
  void reopen(Imap& imap);
  [[nodiscard]] Time arrival_of(const Listing& message) const;
  std::optional<Download> download(Imap& imap, Uid uid);
  void deliver(Imap& imap, Uid uid, Time arrived, Download message);
  void set_aside(Imap& imap, Uid uid, Time arrived, const std::string& why);

  host::Host& host_;
  const Settings& settings_;
  Kind kind_;
  Bookmark mark_;
  bool loaded_ = false;
  std::string name_;  ///< as IMAP spells it
  OpenFolder folder_;
  std::deque<Listing> listed_;
  bool has_grown_ = false;
  Balk balk_;
  bool hurry_ = false;
};

}  // namespace cursus::mail
