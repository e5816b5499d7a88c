; Installs for one user, so it needs no administrator. makensis is given FROM, REMOVALS, OUT, ICON and VERSION.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define NAME "Interstellar Brawl"
!define GAME "$INSTDIR\brawl.exe"
!define CLASSES "Software\Classes"
!define REPLAY_TYPE "InterstellarBrawl.Replay"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\InterstellarBrawl"

Name "${NAME}"
OutFile "${OUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey FileDescription "${NAME} installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

!include MUI2.nsh
!include Integration.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_TEXT "${NAME} is in your Start menu. To join a friend, click their invite or paste it into Join."
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes ${NAME}. Your saved games, replays and settings stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_PAGE_CUSTOMFUNCTION_SHOW HideStockPicture
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Function HideStockPicture
  ShowWindow $mui.FinishPage.Image ${SW_HIDE}
FunctionEnd

; Windows cannot replace or delete a program that runs, and stopping halfway would leave a mixture.
!macro WaitUntilClosed PROGRAM
  ${While} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Close ${PROGRAM} first." /SD IDCANCEL IDCANCEL`
      Abort "Nothing was changed, because ${PROGRAM} is running."
    ${EndIf}
  ${EndWhile}
!macroend

; After "--" nothing is a flag, not even where a link breaks out of its quotation marks.
!macro OpenWithGame TYPE DESCRIPTION
  WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "${DESCRIPTION}"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "${GAME},0"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"${GAME}" --link -- "%1"'
!macroend

Section
  !insertmacro WaitUntilClosed brawl.exe
  !insertmacro WaitUntilClosed brawl-server.exe
  SetOutPath "$INSTDIR"
  File /r "${FROM}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${GAME}" "" "${GAME}" 0

  !insertmacro OpenWithGame brawl "URL:${NAME} invite"
  WriteRegStr HKCU "${CLASSES}\brawl" "URL Protocol" ""
  !insertmacro OpenWithGame "${REPLAY_TYPE}" "${NAME} replay"
  WriteRegStr HKCU "${CLASSES}\.brawl-replay" "" "${REPLAY_TYPE}"
  ${NotifyShell_AssocChanged}

  WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${GAME},0"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed brawl.exe
  !insertmacro WaitUntilClosed brawl-server.exe
  ; It deletes only what it installed, because the player may have chosen a folder that holds more.
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  DeleteRegKey HKCU "${CLASSES}\brawl"
  DeleteRegKey HKCU "${CLASSES}\${REPLAY_TYPE}"
  DeleteRegKey HKCU "${CLASSES}\.brawl-replay"
  DeleteRegKey HKCU "${ENTRY}"
  ${NotifyShell_AssocChanged}
SectionEnd
