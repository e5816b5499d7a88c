#include <windows.h>
// This needs windows.h first.
#include <aclapi.h>

#include "tests/support/privacy.hpp"

namespace brawl::test {

bool is_private(const std::filesystem::path& path) {
    // SQLite's companion files inherit their rights from the folder, which Wine does not imitate.
    const std::string name = path.filename().string();
    if (name.ends_with("-wal") || name.ends_with("-shm")) return is_private(path.parent_path());
    PSID owner = nullptr;
    PACL grants = nullptr;
    PSECURITY_DESCRIPTOR security = nullptr;
    ::GetNamedSecurityInfoW(path.c_str(), SE_FILE_OBJECT, OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION,
                            &owner, nullptr, &grants, nullptr, &security);
    bool owner_alone = grants != nullptr;
    for (DWORD index = 0; owner_alone && index < grants->AceCount; ++index) {
        void* grant = nullptr;
        ::GetAce(grants, index, &grant);
        PSID user = &static_cast<ACCESS_ALLOWED_ACE*>(grant)->SidStart;
        owner_alone = ::EqualSid(user, owner) || ::IsWellKnownSid(user, WinLocalSystemSid);
    }
    ::LocalFree(security);
    return owner_alone;
}

}  // namespace brawl::test
