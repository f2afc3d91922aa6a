#include "mail/transport/imap.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/text/tokens.hpp"
#include "mail/transport/tokens.hpp"

namespace cursus::mail {
namespace {

constexpr std::size_t most_line_bytes = 1 << 20;
constexpr std::size_t most_listed = 500;

}  // namespace

Imap::Imap(const Settings& settings, const std::stop_token& stop) : most_literal_(most_line_bytes) {
  with_secret(settings, *settings.imap, stop, [&](const std::string& secret) {
    wire_ = std::make_unique<Wire>("imap", *settings.imap, secret, settings, stop);
    wire_->open();
  });
  command("CAPABILITY", [&](const ImapReply& reply) {
    if ((reply.text + ' ').find(" IDLE ") != std::string::npos) can_idle_ = true;
  });
}

std::string Imap::next_line() {
  std::size_t end = 0;
  while ((end = unread_.find("\r\n")) == std::string::npos) {
    if (unread_.size() > most_line_bytes) throw Trouble(capitalised(peer()) + " sent a line with no end.");
    wire_->read(unread_);
  }
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 2);
  return line;
}

ImapReply Imap::next_reply() {
  ImapReply reply{.text = next_line()};
  while (const auto size = literal_size(reply.text)) {
    if (*size > most_literal_ || reply.text.size() > most_line_bytes) {
      throw Trouble(capitalised(peer()) + " sent more than it was asked for.");
    }
    // A message can be large, so it is neither moved as it grows nor copied.
    unread_.reserve(*size + most_line_bytes / 16);
    while (unread_.size() < *size) wire_->read(unread_);
    reply.literal = std::exchange(unread_, unread_.substr(*size));
    reply.literal->resize(*size);
    reply.text += ' ' + next_line();
  }
  if (reply.text.starts_with("* BYE")) {
    throw Trouble(fmt::format("{} hung up (\"{}\").", capitalised(peer()), one_line(reply.text.substr(2))));
  }
  if (count_before(reply.text, "EXISTS")) has_news_ = true;
  return reply;
}

void Imap::start(const std::string& text) { wire_->write(fmt::format("c{} {}\r\n", ++tag_, text)); }

bool Imap::finish(const Heed& heed) {
  const std::string tag = fmt::format("c{} ", tag_);
  for (;;) {
    ImapReply reply = next_reply();
    if (reply.text.starts_with('+')) return true;
    if (reply.text.starts_with(tag + "OK")) return false;
    if (reply.text.starts_with(tag)) {
      throw Declined(
          fmt::format("{} answered \"{}\".", capitalised(peer()), one_line(reply.text.substr(tag.size()))));
    }
    if (heed) heed(reply);
  }
}

void Imap::command(const std::string& text, const Heed& heed) {
  start(text);
  finish(heed);
}

std::vector<std::string> Imap::folders() {
  std::vector<std::string> names;
  command(R"(LIST "" "*")", [&](const ImapReply& reply) {
    if (auto name = listed_folder(reply)) names.push_back(std::move(*name));
  });
  return names;
}

std::optional<std::string> Imap::junk_folder() {
  // For servers that mark none (RFC 6154).
  constexpr std::array<std::string_view, 6> usual_names{"junk",        "spam",       "junk email",
                                                        "junk e mail", "inbox junk", "inbox spam"};
  std::optional<std::string> marked;
  std::optional<std::string> named;
  command(R"(LIST "" "*")", [&](const ImapReply& reply) {
    const auto name = listed_folder(reply);
    if (name && has_attribute(reply, "\\Junk") && !marked) marked = name;
    if (name && std::ranges::count(usual_names, text::folded(*name)) > 0 && !named) named = name;
  });
  return marked ? marked : named;
}

OpenFolder Imap::open(const std::string& folder) {
  open_folder_.clear();
  OpenFolder state;
  std::optional<Uid> next;
  try {
    command("SELECT " + imap_quoted(folder), [&](const ImapReply& reply) {
      state.validity = number_after(reply.text, "[UIDVALIDITY").value_or(state.validity);
      state.messages = count_before(reply.text, "EXISTS").value_or(state.messages);
      if (const auto uid = number_after(reply.text, "[UIDNEXT")) next = uid;
    });
  } catch (const Declined& declined) {
    const std::vector<std::string> names = folders();
    throw Declined(fmt::format(
        "The folder {} cannot be opened. {}{}", quoted_briefly(folder), declined.what(),
        std::ranges::count(names, folder) == 0 ? hint(folder, {names.begin(), names.end()}) : ""));
  }
  open_folder_ = folder;
  has_news_ = false;
  state.next = next ? *next : state.messages == 0 ? 1 : uid_of(state.messages) + 1;
  return state;
}

Uid Imap::uid_of(std::uint64_t position) {
  Uid uid = 0;
  command(fmt::format("FETCH {} (UID)", position), [&](const ImapReply& reply) {
    if (count_before(reply.text, "FETCH") == position) uid = number_after(reply.text, "UID").value_or(uid);
  });
  return uid;
}

std::vector<Listing> Imap::list_after(Uid last, const OpenFolder& folder) {
  std::map<Uid, Listing> found;
  // UIDs can be far apart, so the range widens over a gap. One damaged message can make the server decline a
  // whole range, which then narrows down to that message.
  for (Uid span = most_listed; found.empty() && last + 1 < folder.next;) {
    const Uid end = std::min(last + span, folder.next - 1);
    try {
      command(fmt::format("UID FETCH {}:{} (INTERNALDATE)", last + 1, end), [&](const ImapReply& reply) {
        const Uid uid = number_after(reply.text, "UID").value_or(0);
        if (uid <= last || uid > end) return;
        Listing& listing = found.try_emplace(uid, Listing{.uid = uid}).first->second;
        if (!listing.arrived) listing.arrived = internal_date(reply.text);
        if (found.size() > most_listed) found.erase(std::prev(found.end()));
      });
      last = end;
      span *= 4;
    } catch (const Declined&) {
      span = (end - last) / 2;
      if (span > 0) found.clear();
      if (span == 0) found.try_emplace(end, Listing{.uid = end});
    }
  }
  std::vector<Listing> listings;
  listings.reserve(found.size());
  for (const auto& entry : found) listings.push_back(entry.second);
  return listings;
}

std::size_t Imap::size_of(Uid uid) {
  std::size_t size = 0;
  try {
    command(fmt::format("UID FETCH {} (RFC822.SIZE)", uid), [&](const ImapReply& reply) {
      if (number_after(reply.text, "UID") == uid)
        size = number_after(reply.text, "RFC822.SIZE").value_or(size);
    });
  } catch (const Declined&) {
    return 0;
  }
  return size;
}

std::optional<std::string> Imap::fetch(Uid uid, std::string_view section, std::size_t most) {
  std::optional<std::string> bytes;
  most_literal_ = std::max(most, most_line_bytes);
  command(fmt::format("UID FETCH {} (BODY.PEEK[{}]<0.{}>)", uid, section, most), [&](ImapReply& reply) {
    if (number_after(reply.text, "UID") != uid || reply.text.find("BODY[") == std::string::npos) return;
    if (reply.literal || reply.text.find(" \"\"") != std::string::npos)
      bytes = std::move(reply.literal).value_or("");
  });
  if (bytes) return bytes;
  if (list_after(uid - 1, {.next = uid + 1}).empty()) return std::nullopt;
  throw Declined(capitalised(peer()) + " lists a message and does not hand it over.");
}

bool Imap::yields_other_than(Uid uid, const OpenFolder& folder) {
  if (folder.messages < 2) return false;
  const Uid newest = uid_of(folder.messages);
  return fetch(newest == uid ? uid_of(folder.messages - 1) : newest, "", 1024).has_value();
}

bool Imap::has_subject(std::string_view words) {
  bool found = false;
  command("UID SEARCH SUBJECT " + imap_quoted(words), [&](const ImapReply& reply) {
    if (number_after(reply.text, "* SEARCH")) found = true;
  });
  return found;
}

void Imap::flag(Uid uid, std::string_view flag) {
  try {
    command(fmt::format("UID STORE {} +FLAGS.SILENT ({})", uid, flag));
  } catch (const Declined&) {
    // The folder may be read-only.
  }
}

void Imap::await_mail(const std::function<bool()>& enough) {
  if (has_news_) return;
  if (can_idle_) {
    try {
      start("IDLE");
      can_idle_ = finish();
    } catch (const Declined&) {
      can_idle_ = false;
    }
  }
  while (!has_news_ && !enough()) {
    if (!unread_.empty() || wire_->read(unread_, std::chrono::milliseconds(100))) next_reply();
  }
  if (!can_idle_) return;
  wire_->write("DONE\r\n");
  finish();
}

}  // namespace cursus::mail
