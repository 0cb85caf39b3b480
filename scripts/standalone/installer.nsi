; The installer for Windows. installer.py defines VERSION, FOLDER, ICON, REMOVAL and OUTPUT.

Unicode true
ManifestDPIAware true
RequestExecutionLevel admin
SetCompressor /SOLID lzma
AllowSkipFiles off

!include MUI2.nsh
!include FileFunc.nsh
!include WordFunc.nsh
!include "${REMOVAL}"

!define NAME "Dealer Trainer"
!define APP "$INSTDIR\${NAME}.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"
!define POINTER "$INSTDIR\data-folder.txt"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\dealer-trainer"
!define USERS "*S-1-5-32-545" ; The group Users, in every language.
!define EXIT_FAILED 2
!define EXIT_APP_IS_OPEN 3
!define EXIT_BAD_DATA_FOLDER 4

Name "${NAME}"
OutFile "${OUTPUT}"
BrandingText "${NAME} ${VERSION}"

Var IsShared
Var DataFolder
Var SharedBox
Var FolderField
Var BrowseButton

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Kept)"
!insertmacro MUI_PAGE_WELCOME
Page custom ShowDataPage LeaveDataPage
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; NSIS picks the language of Windows, or else the first. The translations below are model-made.
!insertmacro MUI_LANGUAGE English
LangString Title 0 "Data folder"
LangString Subtitle 0 "Choose where the records are kept."
LangString Explanation 0 "Each Windows login has its own records, unless you choose one folder for all. Every login can change the files in that folder. Existing records are not moved."
LangString Share 0 "Use one data folder for all logins"
LangString BadFolder 0 "This data folder cannot be used. Enter the full path of a folder on this PC's own disk, outside the program's folder. The folder must be new or empty, or hold ${NAME} records."
LangString NoRights 0 "The folder $DataFolder could not be set up for all logins. Choose another folder."
LangString IsOpen 0 "${NAME} is open. Close it in every login on this PC, and try again."
LangString NotRemoved 0 "Some program files could not be removed. Restart the PC, and try again."
LangString Kept 0 "${NAME} will be removed from this PC. The records are kept."

!insertmacro MUI_LANGUAGE German
LangString Title 0 "Datenordner"
LangString Subtitle 0 "Wählen Sie, wo die Daten gespeichert werden."
LangString Explanation 0 "Jedes Windows-Konto hat eigene Daten, außer Sie wählen einen Ordner für alle. Jedes Konto kann die Dateien in diesem Ordner ändern. Vorhandene Daten werden nicht verschoben."
LangString Share 0 "Einen Datenordner für alle Konten verwenden"
LangString BadFolder 0 "Dieser Datenordner kann nicht verwendet werden. Geben Sie den vollständigen Pfad eines Ordners auf der Festplatte dieses PCs ein, außerhalb des Programmordners. Der Ordner muss neu oder leer sein oder Daten von ${NAME} enthalten."
LangString NoRights 0 "Der Ordner $DataFolder konnte nicht für alle Konten eingerichtet werden. Wählen Sie einen anderen Ordner."
LangString IsOpen 0 "${NAME} ist geöffnet. Schließen Sie das Programm in allen Konten dieses PCs und versuchen Sie es erneut."
LangString NotRemoved 0 "Einige Programmdateien konnten nicht entfernt werden. Starten Sie den PC neu und versuchen Sie es erneut."
LangString Kept 0 "${NAME} wird von diesem PC entfernt. Die Daten bleiben erhalten."

!insertmacro MUI_LANGUAGE Spanish
LangString Title 0 "Carpeta de datos"
LangString Subtitle 0 "Elija dónde se guardan los datos."
LangString Explanation 0 "Cada cuenta de Windows tiene sus propios datos, salvo que elija una carpeta para todas. Cualquier cuenta puede modificar los archivos de esa carpeta. Los datos existentes no se mueven."
LangString Share 0 "Usar una sola carpeta de datos para todas las cuentas"
LangString BadFolder 0 "No se puede usar esta carpeta de datos. Escriba la ruta completa de una carpeta del disco de este PC, fuera de la carpeta del programa. La carpeta debe ser nueva, estar vacía o contener datos de ${NAME}."
LangString NoRights 0 "No se pudo preparar la carpeta $DataFolder para todas las cuentas. Elija otra carpeta."
LangString IsOpen 0 "${NAME} está abierto. Ciérrelo en todas las cuentas de este PC y vuelva a intentarlo."
LangString NotRemoved 0 "No se pudieron eliminar algunos archivos del programa. Reinicie el PC y vuelva a intentarlo."
LangString Kept 0 "${NAME} se desinstalará de este PC. Los datos se conservan."

!insertmacro MUI_LANGUAGE French
LangString Title 0 "Dossier de données"
LangString Subtitle 0 "Choisissez où les données sont enregistrées."
LangString Explanation 0 "Chaque compte Windows a ses propres données, sauf si vous choisissez un dossier pour tous. Chaque compte peut modifier les fichiers de ce dossier. Les données existantes ne sont pas déplacées."
LangString Share 0 "Utiliser un seul dossier de données pour tous les comptes"
LangString BadFolder 0 "Ce dossier de données ne peut pas être utilisé. Saisissez le chemin complet d’un dossier sur le disque de ce PC, hors du dossier du programme. Le dossier doit être nouveau ou vide, ou contenir des données de ${NAME}."
LangString NoRights 0 "Le dossier $DataFolder n’a pas pu être préparé pour tous les comptes. Choisissez un autre dossier."
LangString IsOpen 0 "${NAME} est ouvert. Fermez-le dans tous les comptes de ce PC, puis réessayez."
LangString NotRemoved 0 "Certains fichiers du programme n’ont pas pu être supprimés. Redémarrez le PC, puis réessayez."
LangString Kept 0 "${NAME} va être désinstallé de ce PC. Les données sont conservées."

!insertmacro MUI_LANGUAGE Italian
LangString Title 0 "Cartella dei dati"
LangString Subtitle 0 "Scegli dove salvare i dati."
LangString Explanation 0 "Ogni account di Windows ha i propri dati, a meno che tu non scelga una cartella per tutti. Ogni account può modificare i file di quella cartella. I dati esistenti non vengono spostati."
LangString Share 0 "Usa una sola cartella dei dati per tutti gli account"
LangString BadFolder 0 "Questa cartella dei dati non può essere usata. Inserisci il percorso completo di una cartella sul disco di questo PC, fuori dalla cartella del programma. La cartella deve essere nuova o vuota, oppure contenere dati di ${NAME}."
LangString NoRights 0 "Non è stato possibile preparare la cartella $DataFolder per tutti gli account. Scegli un’altra cartella."
LangString IsOpen 0 "${NAME} è aperto. Chiudilo in tutti gli account di questo PC e riprova."
LangString NotRemoved 0 "Non è stato possibile rimuovere alcuni file del programma. Riavvia il PC e riprova."
LangString Kept 0 "${NAME} verrà rimosso da questo PC. I dati vengono conservati."

; The place is fixed, so that every upgrade finds the last version and its data-folder.txt.
!macro Start
  SetRegView 64
  SetShellVarContext all
  StrCpy $INSTDIR "$PROGRAMFILES64\${NAME}"
!macroend

!macro Fail message code
  MessageBox MB_ICONSTOP "${message}" /SD IDOK
  SetErrorLevel ${code}
  Abort
!macroend

; Windows lets nobody write to a program that is running, in any login.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${ElseIfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IsOpen)" /SD IDCANCEL IDRETRY`
      SetErrorLevel ${EXIT_APP_IS_OPEN}
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro WaitUntilBothClosed
  !insertmacro WaitUntilClosed "${APP}"
  !insertmacro WaitUntilClosed "$INSTDIR\dealer-trainer.exe"
!macroend

; The app also reads the name that Notepad makes when Windows hides endings.
!macro IfPointerExists
  ${If} ${FileExists} "${POINTER}"
  ${OrIf} ${FileExists} "${POINTER}.txt"
!macroend

Function .onInit
  !insertmacro Start
  ${GetParameters} $0
  ; Some callers put quotes round the whole switch, where GetOptions would not find it.
  ${StrFilter} $0 "" "" '"' $0
  ClearErrors
  ${WordFind2X} "$0 /" "/DATA=" " /" "E+1" $DataFolder
  ${If} ${Errors}
    StrCpy $DataFolder "$APPDATA\dealer-trainer"
  ${Else}
    StrCpy $IsShared ${BST_CHECKED}
  ${EndIf}
  ; Naming another folder would hide the records that this PC already has.
  !insertmacro IfPointerExists
    StrCpy $IsShared ${BST_UNCHECKED}
  ${EndIf}
FunctionEnd

Function ShowDataPage
  !insertmacro IfPointerExists
    Abort
  ${EndIf}
  !insertmacro MUI_HEADER_TEXT "$(Title)" "$(Subtitle)"
  nsDialogs::Create 1018
  Pop $0
  ${NSD_CreateLabel} 0 0 100% 36u "$(Explanation)"
  Pop $0
  ${NSD_CreateCheckbox} 0 42u 100% 12u "$(Share)"
  Pop $SharedBox
  ${NSD_CreateDirRequest} 0 60u 74% 13u $DataFolder
  Pop $FolderField
  ${NSD_CreateBrowseButton} 76% 59u 24% 15u "$(^BrowseBtn)"
  Pop $BrowseButton
  ${NSD_SetState} $SharedBox $IsShared
  ${NSD_OnClick} $SharedBox EnableFolder
  ${NSD_OnClick} $BrowseButton Browse
  Push $SharedBox
  Call EnableFolder
  nsDialogs::Show
FunctionEnd

Function EnableFolder
  Pop $0
  ${NSD_GetState} $SharedBox $IsShared
  EnableWindow $FolderField $IsShared
  EnableWindow $BrowseButton $IsShared
FunctionEnd

Function Browse
  Pop $0
  ${NSD_GetText} $FolderField $0
  nsDialogs::SelectFolderDialog "$(Subtitle)" $0
  Pop $0
  ${If} $0 != error
    ${NSD_SetText} $FolderField $0
  ${EndIf}
FunctionEnd

Function LeaveDataPage
  ${If} $IsShared = ${BST_CHECKED}
    ${NSD_GetText} $FolderField $DataFolder
    Call CheckDataFolder
    ${If} ${Errors}
      MessageBox MB_ICONEXCLAMATION "$(BadFolder)"
      Abort
    ${EndIf}
  ${EndIf}
FunctionEnd

; Tidies $DataFolder, and sets the error flag if it is unfit. Every login will be able to change
; all that is in it, so it must hold neither the program nor anyone's other files.
Function CheckDataFolder
  ExpandEnvStrings $0 $DataFolder
  StrCpy $1 $0 2 1
  System::Call 'kernel32::GetFullPathName(t r0, i ${NSIS_MAX_STRLEN}, t .r0, p 0)'
  System::Call 'shlwapi::PathRemoveBackslash(t r0 r0)'
  StrCpy $DataFolder $0
  StrCpy $2 $DataFolder 3
  System::Call 'kernel32::GetDriveType(t r2) i .r3'
  StrLen $4 "$INSTDIR\"
  StrCpy $4 "$DataFolder\" $4
  ${StrFilter} $DataFolder "" "" '*?"<>|' $5
  ${DirState} $DataFolder $6
  ClearErrors
  ${If} $1 != ":\"
  ${OrIf} $2 == $DataFolder ; A whole drive.
  ${OrIf} $3 < 2 ; No such drive.
  ${OrIf} $3 > 3 ; Neither a removable disk nor a fixed one.
  ${OrIf} $4 == "$INSTDIR\"
  ${OrIf} $5 != $DataFolder ; icacls would follow a wildcard.
    SetErrors
  ${ElseIf} $6 = 1 ; It holds files.
  ${AndIfNot} ${FileExists} "$DataFolder\records.sqlite"
    SetErrors
  ${EndIf}
FunctionEnd

Function ShareDataFolder
  Call CheckDataFolder
  ${If} ${Errors}
    !insertmacro Fail "$(BadFolder)" ${EXIT_BAD_DATA_FOLDER}
  ${EndIf}
  CreateDirectory $DataFolder
  ${IfNot} ${FileExists} "$DataFolder\*.*"
    !insertmacro Fail "$(NoRights)" ${EXIT_BAD_DATA_FOLDER}
  ${EndIf}
  nsExec::ExecToLog '"$SYSDIR\icacls.exe" "$DataFolder" /grant "${USERS}:(OI)(CI)M"'
  Pop $0
  ${If} $0 != 0
    !insertmacro Fail "$(NoRights)" ${EXIT_BAD_DATA_FOLDER}
  ${EndIf}
  CreateDirectory $INSTDIR
  ClearErrors
  FileOpen $0 "${POINTER}" w
  FileWriteUTF16LE /BOM $0 "$DataFolder$\r$\n"
  FileClose $0
  ${If} ${Errors}
    Delete "${POINTER}"
    !insertmacro Fail "$(NoRights)" ${EXIT_BAD_DATA_FOLDER}
  ${EndIf}
FunctionEnd

Section "" Program
  !insertmacro WaitUntilBothClosed
  ${If} $IsShared = ${BST_CHECKED}
    Call ShareDataFolder
  ${EndIf}

  ; Only the last version's uninstaller knows its files. With _?= it runs in place, and can be awaited.
  ${If} ${FileExists} "${UNINSTALLER}"
    ClearErrors
    ExecWait '"${UNINSTALLER}" /S _?=$INSTDIR' $0
    ${If} ${Errors}
    ${OrIf} $0 != 0
      !insertmacro Fail "$(NotRemoved)" ${EXIT_FAILED}
    ${EndIf}
  ${EndIf}

  ; The uninstaller comes first, so that an installation that is cut short can be removed.
  SetOutPath $INSTDIR
  WriteUninstaller "${UNINSTALLER}"
  WriteRegStr HKLM "${ENTRY}" DisplayName "${NAME}"
  WriteRegStr HKLM "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKLM "${ENTRY}" DisplayIcon "${APP}"
  WriteRegStr HKLM "${ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKLM "${ENTRY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKLM "${ENTRY}" QuietUninstallString '"${UNINSTALLER}" /S'
  SectionGetSize ${Program} $0
  WriteRegDWORD HKLM "${ENTRY}" EstimatedSize $0
  WriteRegDWORD HKLM "${ENTRY}" NoModify 1
  WriteRegDWORD HKLM "${ENTRY}" NoRepair 1
  File /r "${FOLDER}\*"
  CreateShortcut "${SHORTCUT}" "${APP}"
SectionEnd

Function un.onInit
  !insertmacro Start
FunctionEnd

Section Uninstall
  !insertmacro WaitUntilBothClosed
  ClearErrors
  !insertmacro DeleteFiles
  ${If} ${Errors}
    !insertmacro Fail "$(NotRemoved)" ${EXIT_FAILED}
  ${EndIf}
  !insertmacro RemoveEmptyFolders
  Delete "${SHORTCUT}"
  DeleteRegKey HKLM "${ENTRY}"
  Delete "${UNINSTALLER}"
  RMDir $INSTDIR
SectionEnd
