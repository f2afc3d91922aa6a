#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/store/pack_drafts.hpp"

namespace cursus::host {

class Host;
using store::PackDraft;

inline constexpr std::size_t most_pack_drafts = 50;

struct OpenDraft {
  PackDraft draft;
  Files files;
};

/// Each file's new bytes, or nothing to remove it.
using FileChanges = std::map<std::string, std::optional<std::string>>;

struct DraftSave {
  int revision = 0;  ///< that it was made from
  std::string id;    ///< the sender's name for this save. If the last one had it, it is not done again
  std::optional<std::string> name;
  FileChanges files;
};

bool is_picture_file(std::string_view name);

/// The rule packs that the server's admin is making. Any file may be missing or wrong.
class PackDrafts {
 public:
  explicit PackDrafts(Host& host) : host_(host) {}

  /// The latest first, with those in the bin.
  [[nodiscard]] std::vector<PackDraft> all() const;
  [[nodiscard]] OpenDraft open(std::string_view id) const;
  /// Gives its id. With no room, the draft that has been longest in the bin gives way.
  std::string create(const std::string& name, const Files& files);
  /// Gives the new revision. Throws a conflict if another save has come between.
  int save(std::string_view id, const DraftSave& save);
  void set_binned(std::string_view id, bool binned);

  /// For a later save to use. Gives the hash that it is kept under.
  std::string keep_picture(std::string_view id, const std::string& bytes);
  [[nodiscard]] std::string picture(std::string_view id, std::string_view hash) const;

 private:
  Host& host_;
};

}  // namespace cursus::host
