#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/files.hpp"
#include "cursus/core/time.hpp"
#include "cursus/store/usage.hpp"

namespace cursus::store {

class Reader;
class Writer;

struct PackDraft {
  std::string id;
  std::string name;
  int revision = 0;
  std::string last_save;
  Time saved_at;
  bool binned = false;
};

/// The latest first.
std::vector<PackDraft> pack_drafts(const Reader& reader);
void put_pack_draft(Writer& writer, const PackDraft& draft);
/// With its files and pictures.
void drop_pack_draft(Writer& writer, std::string_view id);

Files draft_files(const Reader& reader, std::string_view id);
Usage size_of_draft(const Reader& reader, std::string_view id);
/// With no bytes it is removed.
void put_draft_file(Writer& writer, std::string_view id, std::string_view name,
                    const std::optional<std::string>& bytes);

std::optional<std::string> draft_picture(const Reader& reader, std::string_view id, std::string_view hash);
/// Keeps the `most` latest, and any that is one of the draft's files.
void add_draft_picture(Writer& writer, std::string_view id, std::string_view hash, const std::string& bytes,
                       int most);

}  // namespace cursus::store
