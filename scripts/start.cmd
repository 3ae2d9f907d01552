@echo off
rem Double-click this on Windows. It does what scripts/start does, and keeps the window open after an error.
if not exist "%~dp0start" (
    echo Entpacken Sie zuerst die ganze ZIP-Datei: Rechtsklick, "Alle extrahieren".
    pause
    exit /b 1
)
set "LERNBLATT_PYTHON=python"
where py >nul 2>nul && set "LERNBLATT_PYTHON=py -3"
%LERNBLATT_PYTHON% -c "" >nul 2>nul || (
    echo Lernblatt braucht Python 3.11 oder neuer: https://www.python.org/downloads/
    pause
    exit /b 1
)
%LERNBLATT_PYTHON% "%~dp0start" %* || (
    pause
    exit /b 1
)
