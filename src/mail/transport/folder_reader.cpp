#include "mail/transport/folder_reader.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "cursus/mail/inbox.hpp"

namespace cursus::mail {
namespace {

constexpr int most_tries = 3;
/// For a mail server whose clock is not ours.
constexpr std::chrono::seconds clock_slack = std::chrono::hours(1);

}  // namespace

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Bookmark, folder, last, first_new, since, begun)

std::string_view FolderReader::setting() const {
  return kind_ == Kind::inbox ? "mail.in.bookmark" : "mail.in.junk_bookmark";
}

host::Mailroom::Kept FolderReader::as_kept(const Bookmark& mark) const {
  return {setting(), Json(mark).dump()};
}

void FolderReader::save() { host::Mailroom(host_).keep(bookmark()); }

void FolderReader::load() {
  if (loaded_) return;
  const std::optional<std::string> kept = host::Mailroom(host_).kept(setting());
  // At first contact, mail counts from now, however long it takes to get the password right.
  mark_ = kept ? Json::parse(*kept).get<Bookmark>()
               : Bookmark{.since = (host_.now() - clock_slack).time_since_epoch().count()};
  save();
  loaded_ = true;
}

void FolderReader::begin(Imap& imap, const std::string& name, std::optional<Time> fetched_at) {
  listed_.clear();
  has_grown_ = false;
  name_ = name;
  folder_ = imap.open(name);
  // UIDs mean nothing in another folder, or in one that was rebuilt. Go by arrival times then; a message that
  // is read again is known, and acts once.
  const std::string identity =
      fmt::format("{} {} {} {}", settings_.imap->user, settings_.imap->host,
                  kind_ == Kind::inbox ? settings_.folder : one_line(name), folder_.validity);
  if (identity == mark_.folder && mark_.last < folder_.next) return;
  if (!mark_.folder.empty()) spdlog::warn("The mailbox is another, or was rebuilt. Reading its recent mail");
  balk_ = {};
  mark_ = {.folder = identity,
           .first_new = folder_.next,
           .since = fetched_at ? (*fetched_at - clock_slack).time_since_epoch().count() : mark_.since};
  save();
}

void FolderReader::reopen(Imap& imap) {
  if (imap.open_folder() == name_) return;
  const OpenFolder now = imap.open(name_);
  if (now.validity != folder_.validity) throw Trouble("The mailbox was rebuilt while it was being read.");
  folder_.messages = now.messages;
  has_grown_ = now.next > folder_.next;
}

bool FolderReader::has_more(Imap& imap) {
  reopen(imap);
  return has_grown_;
}

Time FolderReader::arrival_of(const Listing& message) const {
  return std::min(message.arrived.value_or(host_.now()), host_.now());
}

std::optional<Time> FolderReader::next_arrival(Imap& imap) {
  if (listed_.empty() && mark_.last + 1 < folder_.next) {
    reopen(imap);
    const std::vector<Listing> batch = imap.list_after(mark_.last, folder_);
    listed_.assign(batch.begin(), batch.end());
    if (listed_.empty()) mark_ = mark_.past(folder_.next - 1);
  }
  if (listed_.empty()) return std::nullopt;
  return arrival_of(listed_.front());
}

void FolderReader::take_next(Imap& imap) {
  const Uid uid = listed_.front().uid;
  const Time arrived = arrival_of(listed_.front());
  listed_.pop_front();
  const bool is_old = uid < mark_.first_new && arrived.time_since_epoch().count() < mark_.since;
  if (!is_old) {
    reopen(imap);
    if (mark_.begun >= most_tries)
      return set_aside(imap, uid, arrived, "Cursus failed each time that it tried.");
    if (balk_.uid == uid && balk_.is_hopeless) return set_aside(imap, uid, arrived, balk_.why);
    if (auto message = download(imap, uid)) return deliver(imap, uid, arrived, std::move(*message));
  }
  mark_ = mark_.past(uid);
}

std::optional<FolderReader::Download> FolderReader::download(Imap& imap, Uid uid) {
  if (balk_.uid != uid) balk_ = {.uid = uid};
  // A server that fails with every message is waited for, but not for the sake of junk.
  const bool last_chance =
      balk_.times + 1 >= most_tries && (kind_ == Kind::junk || imap.yields_other_than(uid, folder_));
  try {
    if (kind_ == Kind::junk &&
        !is_for_a_seat(host_, imap.fetch(uid, "HEADER", max_header_bytes).value_or("")))
      return std::nullopt;
    const std::size_t size = imap.size_of(uid);
    // One byte more, in case that size is a guess.
    auto bytes = size > max_message_bytes ? imap.fetch(uid, "HEADER", max_header_bytes)
                                          : imap.fetch(uid, "", max_message_bytes + 1);
    if (!bytes) return std::nullopt;
    return Download{std::move(*bytes), size};
  } catch (const Trouble& trouble) {
    balk_ = {.uid = uid, .times = balk_.times + 1, .is_hopeless = last_chance, .why = trouble.what()};
    hurry_ = last_chance || balk_.times < most_tries;
    throw;
  }
}

void FolderReader::deliver(Imap& imap, Uid uid, Time arrived, Download message) {
  const Bookmark after = mark_.past(uid);
  try {
    ++mark_.begun;
    save();
    const Outcome outcome =
        receive(host_, std::move(message.bytes),
                {.arrived = arrived, .size = message.size, .also = [&](store::Writer& writer) {
                   writer.set(setting(), as_kept(after).second);
                 }});
    spdlog::info("Message {} in the {}: {}. {}", uid, kind_ == Kind::inbox ? "mailbox" : "junk folder",
                 outcome.fate, outcome.why);
  } catch (const store::Unavailable&) {
    mark_.begun = 0;  // it was not the message's fault
    throw;
  }
  mark_ = after;
  imap.flag(uid, "\\Seen");
}

void FolderReader::set_aside(Imap& imap, Uid uid, Time arrived, const std::string& why) {
  const Bookmark after = mark_.past(uid);
  host::Mailroom(host_).set_aside(as_kept(after), arrived, why);
  mark_ = after;
  spdlog::error("Message {} in {} could not be read, and was passed over. {}", uid, one_line(name_), why);
  imap.flag(uid, "\\Flagged");
}

}  // namespace cursus::mail
